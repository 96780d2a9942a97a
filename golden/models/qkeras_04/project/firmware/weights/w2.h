//Numpy array shape [7, 5]
//Min -1.000000000000
//Max 1.000000000000
//Number of zeros 17

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
weight2_t w2[35];
#else
weight2_t w2[35] = {0, -1, 0, 0, 0, -1, 1, -1, 1, -1, -1, 1, 0, -1, 0, 1, 0, 1, 1, -1, 0, 0, 0, 0, 0, 0, 0, -1, -1, 0, 0, -1, 1, 0, 1};

#endif

#endif
