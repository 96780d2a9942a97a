//Numpy array shape [8]
//Min -0.625000000000
//Max 0.625000000000
//Number of zeros 1

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
bias8_t b8[8];
#else
bias8_t b8[8] = {0.625, 0.000, -0.250, -0.250, 0.125, 0.125, -0.500, -0.625};

#endif

#endif
