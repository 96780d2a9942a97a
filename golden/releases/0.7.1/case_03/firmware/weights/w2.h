//Numpy array shape [5, 6]
//Min -1.000000000000
//Max 1.000000000000
//Number of zeros 9

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
weight2_t w2[30];
#else
weight2_t w2[30] = {1, 1, 1, 0, 0, 1, 0, 1, -1, -1, -1, 0, 1, -1, 1, 1, -1, 1, 1, 1, 0, 0, 1, 1, 1, -1, 0, 0, 0, 1};
#endif

#endif
