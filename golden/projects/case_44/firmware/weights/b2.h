//Numpy array shape [9]
//Min -0.791921987113
//Max 0.992084423892
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[9];
#else
fc1_bias_t b2[9] = {-0.79192, 0.99208, -0.02298, -0.19848, 0.14662, 0.05345, 0.06065, -0.13734, 0.50752};

#endif

#endif
