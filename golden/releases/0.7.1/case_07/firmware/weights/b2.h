//Numpy array shape [2]
//Min -0.274441897869
//Max -0.238434895873
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv1d_1_bias_t b2[2];
#else
conv1d_1_bias_t b2[2] = {-0.27444190, -0.23843490};
#endif

#endif
