//Numpy array shape [2, 2, 2]
//Min 0.000000000000
//Max 1.000000000000
//Number of zeros 2

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
weight2_t w2[8];
#else
weight2_t w2[8] = {1, 1, 1, 0, 1, 1, 0, 1};
#endif

#endif
