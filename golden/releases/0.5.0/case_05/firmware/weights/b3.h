//Numpy array shape [7]
//Min -0.750000000000
//Max -0.125000000000
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
bias3_t b3[7];
#else
bias3_t b3[7] = {-0.2500, -0.5000, -0.1250, -0.3750, -0.5000, -0.2500, -0.7500};
#endif

#endif
