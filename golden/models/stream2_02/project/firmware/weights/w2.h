//Numpy array shape [2, 1, 4]
//Min -1.000000000000
//Max 0.968750000000
//Number of zeros 1

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
weight2_t w2[8];
#else
weight2_t w2[8] = {0.00000, -0.68750, -0.31250, 0.96875, 0.12500, -0.28125, -0.15625, -1.00000};

#endif

#endif
