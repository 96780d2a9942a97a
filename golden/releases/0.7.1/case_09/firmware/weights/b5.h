//Numpy array shape [2]
//Min -0.587047338486
//Max 0.210692122579
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
conv2d_3_bias_t b5[2];
#else
conv2d_3_bias_t b5[2] = {0.210692123, -0.587047338};
#endif

#endif
