//Numpy array shape [8, 2, 3]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 48

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
q_einsum_dense_1_bias_t b5[48];
#else
q_einsum_dense_1_bias_t b5[48] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};

#endif

#endif
