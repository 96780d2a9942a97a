//Numpy array shape [2]
//Min 0.242762029171
//Max 0.464182198048
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
conv2_bias_t b3[2];
#else
conv2_bias_t b3[2] = {0, 0};

#endif

#endif
