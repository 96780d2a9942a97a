//Numpy array shape [8]
//Min -1.014595879324
//Max 3.126716116973
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
fc6_bias_t b7[8];
#else
fc6_bias_t b7[8] = {2.720, 0.061, 3.127, 2.155, 1.435, 0.144, 1.142, -1.015};

#endif

#endif
