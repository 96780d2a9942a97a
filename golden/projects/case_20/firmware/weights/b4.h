//Numpy array shape [9]
//Min -0.856979730769
//Max 0.810902543015
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[9];
#else
fc3_bias_t b4[9] = {-0.52, -0.18, -0.25, -0.01, 0.81, 0.59, -0.16, -0.24, -0.86};

#endif

#endif
