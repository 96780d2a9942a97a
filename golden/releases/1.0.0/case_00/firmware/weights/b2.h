//Numpy array shape [6]
//Min -0.311276108027
//Max 0.978126764297
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
dense_1_bias_t b2[6];
#else
dense_1_bias_t b2[6] = {-0.311276108, 0.878845453, 0.279290438, 0.978126764, 0.229371309, -0.016688809};

#endif

#endif
