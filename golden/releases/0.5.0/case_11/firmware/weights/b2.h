//Numpy array shape [3]
//Min -0.349942505360
//Max -0.115685485303
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv1d_1_bias_t b2[3];
#else
conv1d_1_bias_t b2[3] = {-0.3499425, -0.1156855, -0.2050965};
#endif

#endif
