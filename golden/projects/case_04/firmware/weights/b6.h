//Numpy array shape [9]
//Min -1.832481574551
//Max 0.307293410802
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
bn5_bias_t b6[9];
#else
bn5_bias_t b6[9] = {0.033378649, 0.307293411, -0.020530330, -0.384867776, -1.832481575, -0.981774917, -1.340708897, -0.005596316, 0.004029888};

#endif

#endif
