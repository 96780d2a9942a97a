//Numpy array shape [5]
//Min -0.750000000000
//Max 0.500000000000
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
bias7_t b7[5];
#else
bias7_t b7[5] = {0.250, 0.250, -0.750, 0.375, 0.500};

#endif

#endif
