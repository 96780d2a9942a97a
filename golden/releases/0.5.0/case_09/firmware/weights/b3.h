//Numpy array shape [2]
//Min 0.134496137500
//Max 0.256302177906
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
conv2d_2_bias_t b3[2];
#else
conv2d_2_bias_t b3[2] = {0.1344961375, 0.2563021779};
#endif

#endif
