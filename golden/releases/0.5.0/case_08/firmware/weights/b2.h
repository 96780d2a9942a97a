//Numpy array shape [2]
//Min -0.146624341607
//Max 0.060153681785
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv2d_1_bias_t b2[2];
#else
conv2d_1_bias_t b2[2] = {0.060153682, -0.146624342};
#endif

#endif
