//Numpy array shape [4]
//Min -0.203125000000
//Max 0.781250000000
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
bias2_t b2[4];
#else
bias2_t b2[4] = {-0.203125, 0.234375, 0.781250, -0.015625};

#endif

#endif
