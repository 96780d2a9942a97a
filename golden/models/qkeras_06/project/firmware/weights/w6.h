//Numpy array shape [6, 4]
//Min -0.750000000000
//Max 0.750000000000
//Number of zeros 3

#ifndef W6_H_
#define W6_H_

#ifndef __SYNTHESIS__
weight6_t w6[24];
#else
weight6_t w6[24] = {0.50, 0.50, -0.75, 0.25, 0.50, 0.25, 0.50, 0.25, 0.50, -0.50, -0.25, 0.25, 0.25, 0.00, -0.50, -0.25, 0.25, 0.00, 0.50, 0.75, 0.25, 0.25, 0.50, 0.00};

#endif

#endif
