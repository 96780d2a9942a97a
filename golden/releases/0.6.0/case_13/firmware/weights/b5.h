//Numpy array shape [2]
//Min -0.012813187204
//Max 0.729588449001
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
conv2d_3_bias_t b5[2];
#else
conv2d_3_bias_t b5[2] = {0.7296, -0.0128};
#endif

#endif
