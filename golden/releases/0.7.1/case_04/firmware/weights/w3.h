//Numpy array shape [5, 7]
//Min 0.000000000000
//Max 1.000000000000
//Number of zeros 18

#ifndef W3_H_
#define W3_H_

#ifndef __SYNTHESIS__
weight3_t w3[35];
#else
weight3_t w3[35] = {0, 1, 1, 0, 0, 1, 1, 1, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 1, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 1};
#endif

#endif
