//Numpy array shape [6]
//Min -0.125000000000
//Max 0.500000000000
//Number of zeros 2

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
bias2_t b2[6];
#else
bias2_t b2[6] = {-0.125, 0.500, 0.000, 0.000, -0.125, 0.375};
#endif

#endif
