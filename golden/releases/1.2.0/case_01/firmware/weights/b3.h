//Numpy array shape [7]
//Min -1.500000000000
//Max 1.500000000000
//Number of zeros 1

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
bias3_t b3[7];
#else
bias3_t b3[7] = {-0.875, -1.500, 1.500, 0.125, -0.625, 0.250, 0.000};

#endif

#endif
