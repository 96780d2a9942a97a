//Numpy array shape [8, 2, 3]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 48

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
q_einsum_dense_2_bias_t b7[48];
#else
q_einsum_dense_2_bias_t b7[48] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};

#endif

#endif
