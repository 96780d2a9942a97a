//Numpy array shape [1, 1, 2, 2]
//Min -0.250000000000
//Max 0.750000000000
//Number of zeros 0

#ifndef W7_H_
#define W7_H_

#ifndef __SYNTHESIS__
weight7_t w7[4];
#else
weight7_t w7[4] = {-0.25, 0.75, 0.50, 0.75};

#endif

#endif
