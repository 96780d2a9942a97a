//Numpy array shape [6]
//Min -1.250000000000
//Max 0.500000000000
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
bias2_t b2[6];
#else
bias2_t b2[6] = {-0.5000, -0.3750, 0.5000, 0.1250, -0.3750, -1.2500};
#endif

#endif
