//Numpy array shape [2, 2, 3]
//Min -1.000000000000
//Max 1.000000000000
//Number of zeros 7

#ifndef W5_H_
#define W5_H_

#ifndef __SYNTHESIS__
weight5_t w5[12];
#else
weight5_t w5[12] = {1, 0, 0, 0, -1, 1, -1, 1, 0, 0, 0, 0};

#endif

#endif
