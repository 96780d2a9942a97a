//Numpy array shape [4]
//Min -0.957232773304
//Max 0.394597172737
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
BatchNormalization_bias_t b6[4];
#else
BatchNormalization_bias_t b6[4] = {0.39459717, -0.95723277, 0.18358383, -0.80680531};

#endif

#endif
