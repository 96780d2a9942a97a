//Numpy array shape [2]
//Min 0.181472778320
//Max 0.218277275562
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
conv1d_1_bias_t b4[2];
#else
conv1d_1_bias_t b4[2] = {0.218277276, 0.181472778};

#endif

#endif
