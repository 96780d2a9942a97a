//Numpy array shape [4]
//Min -0.148158967495
//Max 0.294236481190
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
bias_default_t b8[4];
#else
bias_default_t b8[4] = {0.294236, 0.069051, -0.148159, 0.239784};

#endif

#endif
