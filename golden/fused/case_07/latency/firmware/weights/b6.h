//Numpy array shape [10]
//Min -0.799287452810
//Max 1.031822822670
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[10];
#else
fc5_bias_t b6[10] = {0.409, 0.429, 0.129, 0.610, 0.339, 1.032, -0.236, 0.040, -0.423, -0.799};

#endif

#endif
