//Numpy array shape [6]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
bias5_t b5[6];
#else
bias5_t b5[6] = {0, 0, 0, 0, 0, 0};

#endif

#endif
