//Numpy array shape [5]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 5

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
bias2_t b2[5];
#else
bias2_t b2[5] = {0, 0, 0, 0, 0};

#endif

#endif
