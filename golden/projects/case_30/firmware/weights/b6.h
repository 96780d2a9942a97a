//Numpy array shape [6]
//Min -1.219911642506
//Max 3.302594374628
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[6];
#else
fc5_bias_t b6[6] = {2.52801, 0.55441, 3.30259, -1.21991, 2.37782, 1.70576};

#endif

#endif
