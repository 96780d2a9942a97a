//Numpy array shape [3, 2, 2]
//Min -1.075318455696
//Max 0.589445292950
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
conv1d_1_weight_t w2[12];
#else
conv1d_1_weight_t w2[12] = {0.0353494, 0.0282165, 0.5456727, -0.2682585, -0.6499709, 0.0158809, -0.0913647, -0.0345573, 0.3056934, -1.0753185, 0.5894453, 0.1034130};
#endif

#endif
