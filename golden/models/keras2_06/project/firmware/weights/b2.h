//Numpy array shape [2]
//Min 0.144499406219
//Max 0.195693254471
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
model_default_t b2[2];
#else
model_default_t b2[2] = {0.1956933, 0.1444994};

#endif

#endif
