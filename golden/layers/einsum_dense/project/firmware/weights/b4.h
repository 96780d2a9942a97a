//Numpy array shape [3, 2]
//Min -0.874564170837
//Max 0.000000000000
//Number of zeros 4

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
model_default_t b4[6];
#else
model_default_t b4[6] = {0.000000000, 0.000000000, -0.874564171, -0.874564171, 0.000000000, 0.000000000};

#endif

#endif
