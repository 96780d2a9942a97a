//Numpy array shape [6]
//Min -0.375000000000
//Max 0.250000000000
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
bias8_t b8[6];
#else
bias8_t b8[6] = {-0.125, -0.375, -0.375, -0.375, -0.125, 0.250};

#endif

#endif
