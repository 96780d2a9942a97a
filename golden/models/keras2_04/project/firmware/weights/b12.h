//Numpy array shape [3]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 3

#ifndef B12_H_
#define B12_H_

#ifndef __SYNTHESIS__
bias12_t b12[3];
#else
bias12_t b12[3] = {0, 0, 0};

#endif

#endif
