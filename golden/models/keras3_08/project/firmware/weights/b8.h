//Numpy array shape [4]
//Min -0.047225192189
//Max 0.125030860305
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
dense7_bias_t b8[4];
#else
dense7_bias_t b8[4] = {0.01566634141, 0.12503086030, 0.03540509939, -0.04722519219};

#endif

#endif
