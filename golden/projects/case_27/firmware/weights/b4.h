//Numpy array shape [7]
//Min -1.708416327918
//Max 1.072420846475
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[7];
#else
fc3_bias_t b4[7] = {0.29600, -0.56124, 0.58993, -0.29386, -0.82878, -1.70842, 1.07242};

#endif

#endif
