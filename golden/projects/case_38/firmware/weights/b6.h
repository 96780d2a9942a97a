//Numpy array shape [8]
//Min -1.666633337274
//Max 1.423187355547
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[8];
#else
fc5_bias_t b6[8] = {1.4232, -0.0798, 0.4538, -0.3875, 0.1454, 0.6508, 0.0054, -1.6666};

#endif

#endif
