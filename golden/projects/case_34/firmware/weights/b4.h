//Numpy array shape [8]
//Min -1472.115057140385
//Max 1118.797963139303
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[8];
#else
fc3_bias_t b4[8] = {1119, -1472, -713, -532, 535, -454, 689, 604};

#endif

#endif
