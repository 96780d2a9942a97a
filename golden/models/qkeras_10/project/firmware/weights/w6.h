//Numpy array shape [4, 6]
//Min 0.000000000000
//Max 1.000000000000
//Number of zeros 14

#ifndef W6_H_
#define W6_H_

#ifndef __SYNTHESIS__
weight6_t w6[24];
#else
weight6_t w6[24] = {1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1};

#endif

#endif
