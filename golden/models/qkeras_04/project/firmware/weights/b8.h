//Numpy array shape [8]
//Min -0.375000000000
//Max 0.375000000000
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
bias8_t b8[8];
#else
bias8_t b8[8] = {-0.3750, 0.3750, 0.3750, 0.1250, 0.2500, 0.3750, 0.0625, 0.0625};

#endif

#endif
