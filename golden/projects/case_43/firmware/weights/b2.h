//Numpy array shape [9]
//Min -0.795949382667
//Max 2.190799236336
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[9];
#else
fc1_bias_t b2[9] = {0.233, 0.010, -0.697, -0.246, -0.684, -0.796, -0.732, 2.191, -0.330};

#endif

#endif
