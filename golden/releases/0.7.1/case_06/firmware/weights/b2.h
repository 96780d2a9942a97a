//Numpy array shape [2]
//Min -0.287973672152
//Max 0.575349271297
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv2d_1_bias_t b2[2];
#else
conv2d_1_bias_t b2[2] = {-0.28797367, 0.57534927};
#endif

#endif
