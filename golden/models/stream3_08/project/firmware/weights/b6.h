//Numpy array shape [2]
//Min -0.077010400593
//Max 0.293818861246
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
conv5_bias_t b6[2];
#else
conv5_bias_t b6[2] = {0.29381886125, -0.07701040059};

#endif

#endif
