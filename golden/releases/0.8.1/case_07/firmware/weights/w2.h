//Numpy array shape [3, 2, 2]
//Min -0.678971171379
//Max 0.518931090832
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
conv1d_1_weight_t w2[12];
#else
conv1d_1_weight_t w2[12] = {-0.061099, -0.469810, 0.376051, 0.141330, -0.678971, -0.306517, -0.487916, 0.079460, -0.231224, 0.518931, 0.006597, 0.268046};
#endif

#endif
