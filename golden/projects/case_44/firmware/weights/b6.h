//Numpy array shape [8]
//Min -1.936301584224
//Max 2.423172457497
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[8];
#else
fc5_bias_t b6[8] = {2.4, -0.3, 1.2, -0.0, 0.5, 0.1, -1.1, -1.9};

#endif

#endif
