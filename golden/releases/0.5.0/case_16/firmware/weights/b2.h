//Numpy array shape [2]
//Min -0.979342997074
//Max -0.224536716938
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv1d_1_bias_t b2[2];
#else
conv1d_1_bias_t b2[2] = {-0.224537, -0.979343};
#endif

#endif
