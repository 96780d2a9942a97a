//Numpy array shape [5]
//Min -0.156250000000
//Max 0.593750000000
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
bias3_t b3[5];
#else
bias3_t b3[5] = {0.00000, 0.00000, 0.00000, 0.00000, 0.00000};

#endif

#endif
