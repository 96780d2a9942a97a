//Numpy array shape [11]
//Min -1.746421995784
//Max 2.067183243402
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[11];
#else
fc1_bias_t b2[11] = {0.608, -1.746, 1.168, 0.651, -0.606, -0.881, 0.475, 2.067, 1.302, -0.734, -0.793};

#endif

#endif
