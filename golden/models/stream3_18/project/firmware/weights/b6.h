//Numpy array shape [3]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 3

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
bias6_t b6[3];
#else
bias6_t b6[3] = {0, 0, 0};

#endif

#endif
