//Numpy array shape [5]
//Min -0.625000000000
//Max 0.000000000000
//Number of zeros 1

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
bias7_t b7[5];
#else
bias7_t b7[5] = {-0.375, -0.125, -0.125, 0.000, -0.625};
#endif

#endif
