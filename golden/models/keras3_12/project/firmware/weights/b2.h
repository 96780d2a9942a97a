//Numpy array shape [4]
//Min 0.169842973351
//Max 0.462513476610
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv1_bias_t b2[4];
#else
conv1_bias_t b2[4] = {0.2436606, 0.1698430, 0.4625135, 0.2046588};

#endif

#endif
