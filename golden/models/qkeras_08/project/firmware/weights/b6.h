//Numpy array shape [4]
//Min -0.039062500000
//Max 0.453125000000
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
bias6_t b6[4];
#else
bias6_t b6[4] = {0.0000000, 0.0000000, 0.0000000, 0.0000000};

#endif

#endif
