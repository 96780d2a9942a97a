//Numpy array shape [2]
//Min -0.966554343700
//Max 0.007605900522
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
model_default_t b5[2];
#else
model_default_t b5[2] = {0.0076059005, -0.9665543437};

#endif

#endif
