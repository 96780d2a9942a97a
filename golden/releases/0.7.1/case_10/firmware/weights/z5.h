//Numpy array shape [2]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 2

#ifndef Z5_H_
#define Z5_H_

#ifndef __SYNTHESIS__
zero_bias5_t z5[2];
#else
zero_bias5_t z5[2] = {0, 0};
#endif

#endif
