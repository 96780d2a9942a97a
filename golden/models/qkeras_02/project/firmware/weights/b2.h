//Numpy array shape [8]
//Min -0.625000000000
//Max 0.625000000000
//Number of zeros 1

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
bias2_t b2[8];
#else
bias2_t b2[8] = {0.000, 0.000, 0.000, 0.000, 0.000, 0.000, 0.000, 0.000};

#endif

#endif
