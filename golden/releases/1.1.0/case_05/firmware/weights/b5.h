//Numpy array shape [2]
//Min -0.204012334347
//Max 0.282474279404
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
conv2d_3_bias_t b5[2];
#else
conv2d_3_bias_t b5[2] = {0.2824742794, -0.2040123343};

#endif

#endif
