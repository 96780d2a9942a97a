//Numpy array shape [2]
//Min -0.371809482574
//Max 0.132150173187
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv2d_1_bias_t b2[2];
#else
conv2d_1_bias_t b2[2] = {0.13215, -0.37181};
#endif

#endif
