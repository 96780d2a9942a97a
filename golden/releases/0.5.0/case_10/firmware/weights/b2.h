//Numpy array shape [2]
//Min 0.193334117532
//Max 0.235392555594
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv1d_1_bias_t b2[2];
#else
conv1d_1_bias_t b2[2] = {0.23539256, 0.19333412};
#endif

#endif
