//Numpy array shape [6]
//Min -0.768412986842
//Max 1.411247514946
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[6];
#else
fc1_bias_t b2[6] = {0.156947, 0.895972, -0.244031, 1.411248, 0.035032, -0.768413};

#endif

#endif
