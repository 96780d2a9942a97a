//Numpy array shape [7]
//Min -0.625000000000
//Max 0.500000000000
//Number of zeros 2

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
bias3_t b3[7];
#else
bias3_t b3[7] = {0.500, 0.500, -0.125, 0.000, 0.000, -0.625, 0.375};
#endif

#endif
