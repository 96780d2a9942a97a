//Numpy array shape [4]
//Min -0.166279181838
//Max 0.834465861320
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv1_bias_t b2[4];
#else
conv1_bias_t b2[4] = {0.182475462556, -0.166279181838, 0.552657783031, 0.834465861320};

#endif

#endif
