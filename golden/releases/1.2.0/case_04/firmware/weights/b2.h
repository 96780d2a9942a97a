//Numpy array shape [2]
//Min -0.097562439740
//Max -0.054561715573
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv1d_1_bias_t b2[2];
#else
conv1d_1_bias_t b2[2] = {-0.0545617156, -0.0975624397};

#endif

#endif
