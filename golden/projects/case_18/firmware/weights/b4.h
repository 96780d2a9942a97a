//Numpy array shape [8]
//Min -2.116009210315
//Max 1.626444798564
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[8];
#else
fc3_bias_t b4[8] = {1.1, 1.2, -2.0, -1.0, -2.1, 1.2, 1.6, -1.1};

#endif

#endif
