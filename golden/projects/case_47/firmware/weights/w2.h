//Numpy array shape [10, 5]
//Min -1.893528217013
//Max 1.488121852511
//Number of zeros 2

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
fc1_weight_t w2[50];
#else
fc1_weight_t w2[50] = {-1, -0, -0, -0, 0, 1, -0, 1, 1, 1, 0, 1, -1, -0, -2, -1, -1, -0, -0, -0, -0, 0, -1, -1, 1, 1, -1, 1, -1, -1, -1, 0, -1, -0, -1, 1, -0, -0, -1, 1, -2, 1, -0, -1, -1, 0, 0, 0, 0, -1};

#endif

#endif
