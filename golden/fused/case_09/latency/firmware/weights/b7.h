//Numpy array shape [11]
//Min -3.818290096429
//Max 1.839308182465
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
fc6_bias_t b7[11];
#else
fc6_bias_t b7[11] = {1.84, 1.17, 0.72, -0.50, 1.20, -0.25, 0.36, 0.61, -3.82, 0.49, -2.17};

#endif

#endif
