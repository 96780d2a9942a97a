//Numpy array shape [5]
//Min -0.500000000000
//Max 1.000000000000
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
bias7_t b7[5];
#else
bias7_t b7[5] = {-0.125, -0.250, -0.500, 0.375, 1.000};

#endif

#endif
