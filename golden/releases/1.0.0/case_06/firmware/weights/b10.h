//Numpy array shape [4]
//Min -0.505875587463
//Max 0.169295608997
//Number of zeros 0

#ifndef B10_H_
#define B10_H_

#ifndef __SYNTHESIS__
dense_7_bias_t b10[4];
#else
dense_7_bias_t b10[4] = {0.16929560900, -0.50587558746, 0.08453487605, -0.13909867406};

#endif

#endif
