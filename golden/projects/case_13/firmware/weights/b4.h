//Numpy array shape [5]
//Min -1.240629893602
//Max 0.323971278217
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
bn3_bias_t b4[5];
#else
bn3_bias_t b4[5] = {0.07184, -0.31096, -1.24063, -1.14465, 0.32397};

#endif

#endif
