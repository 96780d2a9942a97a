//Numpy array shape [3]
//Min -0.880826652050
//Max 0.604954600334
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
model_default_t b2[3];
#else
model_default_t b2[3] = {-0.88082665205, 0.60495460033, 0.02723660320};

#endif

#endif
