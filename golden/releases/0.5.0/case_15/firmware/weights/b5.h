//Numpy array shape [2]
//Min -0.970703840256
//Max -0.540364980698
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
conv2d_3_bias_t b5[2];
#else
conv2d_3_bias_t b5[2] = {-0.5403650, -0.9707038};
#endif

#endif
