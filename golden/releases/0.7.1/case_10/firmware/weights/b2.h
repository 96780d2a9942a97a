//Numpy array shape [2]
//Min 0.489876717329
//Max 0.688794076443
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv1d_1_bias_t b2[2];
#else
conv1d_1_bias_t b2[2] = {0.489876717, 0.688794076};
#endif

#endif
