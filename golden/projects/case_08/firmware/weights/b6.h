//Numpy array shape [8]
//Min -1.233224615753
//Max 1.206331542986
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[8];
#else
fc5_bias_t b6[8] = {0.099, 0.060, 0.924, 0.036, -0.455, 1.206, -1.233, 0.374};

#endif

#endif
