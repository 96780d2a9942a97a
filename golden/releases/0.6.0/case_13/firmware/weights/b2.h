//Numpy array shape [2]
//Min -0.197802871466
//Max 1.252366185188
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv2d_1_bias_t b2[2];
#else
conv2d_1_bias_t b2[2] = {-0.1978028715, 1.2523661852};
#endif

#endif
