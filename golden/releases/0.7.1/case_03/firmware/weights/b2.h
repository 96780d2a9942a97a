//Numpy array shape [6]
//Min -1.000000000000
//Max 0.625000000000
//Number of zeros 1

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
bias2_t b2[6];
#else
bias2_t b2[6] = {0.250, 0.000, -1.000, 0.625, 0.125, -0.750};
#endif

#endif
