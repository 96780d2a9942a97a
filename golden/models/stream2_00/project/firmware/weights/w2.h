//Numpy array shape [2, 2, 3, 3]
//Min -1.000000000000
//Max 0.000000000000
//Number of zeros 33

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
weight2_t w2[36];
#else
weight2_t w2[36] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, -1, 0, 0, -1, 0, 0, 0, 0, 0};

#endif

#endif
