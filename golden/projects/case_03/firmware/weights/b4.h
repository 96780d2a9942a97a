//Numpy array shape [8]
//Min -0.557603287478
//Max 1.741016850186
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[8];
#else
fc3_bias_t b4[8] = {1.7410, -0.5576, 0.4030, 0.6194, 0.5897, -0.1322, -0.4336, -0.3172};

#endif

#endif
