//Numpy array shape [8, 6]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 48

#ifndef B18_H_
#define B18_H_

#ifndef __SYNTHESIS__
q_einsum_dense_4_bias_t b18[48];
#else
q_einsum_dense_4_bias_t b18[48] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};

#endif

#endif
