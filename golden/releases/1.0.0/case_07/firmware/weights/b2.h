//Numpy array shape [2]
//Min 0.149115115404
//Max 0.339373320341
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv1d_1_bias_t b2[2];
#else
conv1d_1_bias_t b2[2] = {0.14911511540, 0.33937332034};

#endif

#endif
