//Numpy array shape [9]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 9

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
bias5_t b5[9];
#else
bias5_t b5[9] = {0, 0, 0, 0, 0, 0, 0, 0, 0};

#endif

#endif
