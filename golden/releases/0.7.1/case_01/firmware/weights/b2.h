//Numpy array shape [4]
//Min -0.431622266769
//Max 1.126878261566
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
dense_1_bias_t b2[4];
#else
dense_1_bias_t b2[4] = {0.155024111, -0.431622267, 1.126878262, 0.043471936};
#endif

#endif
