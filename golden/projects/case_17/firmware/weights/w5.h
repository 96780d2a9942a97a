//Numpy array shape [4, 8]
//Min -1.000000000000
//Max 1.000000000000
//Number of zeros 10

#ifndef W5_H_
#define W5_H_

#ifndef __SYNTHESIS__
weight5_t w5[32];
#else
weight5_t w5[32] = {0, 0, 1, 1, 1, -1, 0, 0, 1, 0, 0, 0, -1, -1, 1, 0, 1, -1, -1, -1, 0, 1, -1, 1, 1, 0, 1, -1, 1, -1, -1, 1};

#endif

#endif
