//Numpy array shape [2, 2, 1, 2]
//Min -0.711680769920
//Max 0.897298872471
//Number of zeros 3

#ifndef W6_H_
#define W6_H_

#ifndef __SYNTHESIS__
model_default_t w6[8];
#else
model_default_t w6[8] = {0.0236432496, 0.0000000000, -0.7116807699, 0.8972988725, -0.0000000000, -0.1533471048, 0.0000000000, -0.1816017330};

#endif

#endif
