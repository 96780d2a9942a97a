//Numpy array shape [4, 2]
//Min -0.711680769920
//Max 0.897298872471
//Number of zeros 3

#ifndef W4_H_
#define W4_H_

#ifndef __SYNTHESIS__
model_default_t w4[8];
#else
model_default_t w4[8] = {0.023643250, -0.711680770, -0.000000000, 0.000000000, 0.000000000, 0.897298872, -0.153347105, -0.181601733};

#endif

#endif
