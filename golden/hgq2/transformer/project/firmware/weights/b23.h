//Numpy array shape [8, 6]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 48

#ifndef B23_H_
#define B23_H_

#ifndef __SYNTHESIS__
q_einsum_dense_5_bias_t b23[48];
#else
q_einsum_dense_5_bias_t b23[48] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};

#endif

#endif
