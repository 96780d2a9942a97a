//Numpy array shape [1, 1, 1, 2]
//Min -1.000000000000
//Max 1.000000000000
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
weight2_t w2[2];
#else
weight2_t w2[2] = {-1, 1};

#endif

#endif
