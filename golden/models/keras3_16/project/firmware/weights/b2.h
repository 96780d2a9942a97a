//Numpy array shape [2]
//Min 0.041562013328
//Max 0.403057515621
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv1_bias_t b2[2];
#else
conv1_bias_t b2[2] = {0.0415620, 0.4030575};

#endif

#endif
