//Numpy array shape [2]
//Min -0.279765695333
//Max 0.307277679443
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv2d_1_bias_t b2[2];
#else
conv2d_1_bias_t b2[2] = {0.3072776794, -0.2797656953};

#endif

#endif
