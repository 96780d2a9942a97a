//Numpy array shape [5]
//Min -0.565333451726
//Max 0.217217160973
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[5];
#else
fc3_bias_t b4[5] = {-0.56533, 0.07362, 0.16815, -0.08318, 0.21722};

#endif

#endif
