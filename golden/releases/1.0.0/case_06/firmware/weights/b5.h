//Numpy array shape [2]
//Min -0.000860872329
//Max 0.189415171742
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
conv2d_3_bias_t b5[2];
#else
conv2d_3_bias_t b5[2] = {-0.00086087233, 0.18941517174};

#endif

#endif
