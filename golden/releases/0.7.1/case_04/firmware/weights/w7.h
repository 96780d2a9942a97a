//Numpy array shape [7, 5]
//Min 0.000000000000
//Max 1.000000000000
//Number of zeros 15

#ifndef W7_H_
#define W7_H_

#ifndef __SYNTHESIS__
weight7_t w7[35];
#else
weight7_t w7[35] = {1, 1, 0, 0, 1, 0, 1, 0, 0, 1, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 0, 0, 0, 1, 0, 1, 0, 1, 0, 1, 1};
#endif

#endif
