//Numpy array shape [5]
//Min -0.711680769920
//Max 0.900927364826
//Number of zeros 1

#ifndef S2_H_
#define S2_H_

#ifndef __SYNTHESIS__
model_default_t s2[5];
#else
model_default_t s2[5] = {0.0236432496, 0.9009273648, -0.7116807699, 0.8972988725, -0.0000000000};

#endif

#endif
