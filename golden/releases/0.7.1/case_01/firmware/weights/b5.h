//Numpy array shape [5]
//Min -0.443333476782
//Max 0.320101916790
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
dense_3_bias_t b5[5];
#else
dense_3_bias_t b5[5] = {0.1621397, -0.4433335, -0.4026490, -0.0298491, 0.3201019};
#endif

#endif
