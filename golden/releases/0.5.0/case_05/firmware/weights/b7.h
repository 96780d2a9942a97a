//Numpy array shape [5]
//Min -1.250000000000
//Max 0.500000000000
//Number of zeros 1

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
bias7_t b7[5];
#else
bias7_t b7[5] = {0.5000, 0.0000, 0.3750, 0.3750, -1.2500};
#endif

#endif
