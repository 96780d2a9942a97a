//Numpy array shape [2]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 2

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
q_conv2d_bias_t b3[2];
#else
q_conv2d_bias_t b3[2] = {0, 0};

#endif

#endif
