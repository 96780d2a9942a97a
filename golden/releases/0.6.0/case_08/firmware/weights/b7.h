//Numpy array shape [3]
//Min -0.759180486202
//Max 0.511212706566
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
conv1d_2_bias_t b7[3];
#else
conv1d_2_bias_t b7[3] = {-0.7591805, 0.5112127, 0.1786787};
#endif

#endif
