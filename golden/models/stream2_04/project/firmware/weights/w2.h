//Numpy array shape [1, 1, 2]
//Min 0.445312500000
//Max 0.992187500000
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
weight2_t w2[2];
#else
weight2_t w2[2] = {0.4453125, 0.9921875};

#endif

#endif
