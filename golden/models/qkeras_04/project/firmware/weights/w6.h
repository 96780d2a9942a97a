//Numpy array shape [5, 8]
//Min -1.000000000000
//Max 0.500000000000
//Number of zeros 13

#ifndef W6_H_
#define W6_H_

#ifndef __SYNTHESIS__
weight6_t w6[40];
#else
weight6_t w6[40] = {0, 1, 1, -1, -1, 1, -1, 0, 0, 1, 1, 1, 0, -1, 0, 1, 0, 1, 0, 0, -1, 0, -1, -1, 0, 1, 1, 1, -1, -1, 0, 1, -1, 1, 0, 1, 1, -1, 0, 1};

#endif

#endif
