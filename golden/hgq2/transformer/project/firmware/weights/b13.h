//Numpy array shape [8, 2, 3]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 48

#ifndef B13_H_
#define B13_H_

#ifndef __SYNTHESIS__
q_einsum_dense_3_bias_t b13[48];
#else
q_einsum_dense_3_bias_t b13[48] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};

#endif

#endif
