//Numpy array shape [3, 1, 3]
//Min -1.695030927658
//Max 1.696176290512
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
conv1_weight_t w2[9];
#else
conv1_weight_t w2[9] = {0.5232992172, -1.3899048567, -0.6149454117, 0.2170230448, 0.2361021489, 1.0453683138, -1.6950309277, 0.1904689074, 1.6961762905};

#endif

#endif
