//Numpy array shape [2]
//Min -0.003342011245
//Max 0.022975636646
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv1d_1_bias_t b2[2];
#else
conv1d_1_bias_t b2[2] = {-0.003342011245, 0.022975636646};
#endif

#endif
