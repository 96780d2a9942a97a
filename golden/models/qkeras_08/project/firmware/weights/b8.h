//Numpy array shape [4]
//Min -0.039062500000
//Max 0.453125000000
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
bias8_t b8[4];
#else
bias8_t b8[4] = {0.3046875, -0.0390625, 0.4531250, -0.0390625};

#endif

#endif
