//Numpy array shape [12]
//Min -1.195261221551
//Max 1.635893764127
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[12];
#else
fc1_bias_t b2[12] = {0.96, 0.17, 0.18, 0.59, -0.33, -0.01, -1.20, -1.02, 1.64, 0.83, -0.27, -0.29};

#endif

#endif
