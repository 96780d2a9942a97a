//Numpy array shape [2]
//Min 0.000000000000
//Max 1.000000000000
//Number of zeros 1

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
bias2_t b2[2];
#else
bias2_t b2[2] = {1, 0};

#endif

#endif
