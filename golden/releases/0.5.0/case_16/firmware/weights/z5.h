//Numpy array shape [2]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 2

#ifndef Z5_H_
#define Z5_H_

#ifndef __SYNTHESIS__
model_default_t z5[2];
#else
model_default_t z5[2] = {0.0000000000, 0.0000000000};
#endif

#endif
