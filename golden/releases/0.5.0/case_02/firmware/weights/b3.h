//Numpy array shape [4]
//Min -1.255475759506
//Max 0.144683361053
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
batchno_2_bias_t b3[4];
#else
batchno_2_bias_t b3[4] = {-1.25547576, 0.14468336, -0.59414887, -0.54423475};
#endif

#endif
