//Numpy array shape [4]
//Min -0.457558986868
//Max 1.010317276062
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[4];
#else
fc5_bias_t b6[4] = {-0.3773870, -0.4575590, 0.3092027, 1.0103173};

#endif

#endif
