//Numpy array shape [2]
//Min 0.004214390647
//Max 0.030017631128
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
conv2d_2_bias_t b3[2];
#else
conv2d_2_bias_t b3[2] = {0.004214390647, 0.030017631128};
#endif

#endif
