//Numpy array shape [3]
//Min 0.000000000000
//Max 0.312500000000
//Number of zeros 1

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
bias5_t b5[3];
#else
bias5_t b5[3] = {0.2500, 0.0000, 0.3125};

#endif

#endif
