//Numpy array shape [2]
//Min -0.543686807156
//Max 0.005229234695
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv2d_1_bias_t b2[2];
#else
conv2d_1_bias_t b2[2] = {-0.54368681, 0.00522923};
#endif

#endif
