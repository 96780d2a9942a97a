//Numpy array shape [6]
//Min -0.264600872993
//Max -0.000000000000
//Number of zeros 5

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
model_default_t b3[6];
#else
model_default_t b3[6] = {0.000000000, 0.000000000, 0.000000000, -0.000000000, -0.000000000, -0.264600873};

#endif

#endif
