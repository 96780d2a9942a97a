//Numpy array shape [2]
//Min -0.013270198368
//Max 0.173451766372
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv2d_1_bias_t b2[2];
#else
conv2d_1_bias_t b2[2] = {0.17345176637, -0.01327019837};
#endif

#endif
