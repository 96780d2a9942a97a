//Numpy array shape [12]
//Min -2.532523469255
//Max 1.111491070202
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[12];
#else
fc5_bias_t b6[12] = {1.11149107, -0.29425273, -0.84596330, -0.03212814, 0.33078885, 0.51067272, 0.33635176, -0.35147117, -2.53252347, -1.48483429, 0.66789346, -0.78251672};

#endif

#endif
