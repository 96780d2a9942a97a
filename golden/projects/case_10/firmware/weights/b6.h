//Numpy array shape [7]
//Min -1.421463791032
//Max 1.178114975343
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[7];
#else
fc5_bias_t b6[7] = {0.210102, -0.443994, 1.178115, 0.523914, 1.066293, 0.480960, -1.421464};

#endif

#endif
