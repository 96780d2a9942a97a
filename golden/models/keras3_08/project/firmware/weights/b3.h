//Numpy array shape [2]
//Min -0.203140825033
//Max 0.185512959957
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
DepthwiseConv2D_bias_t b3[2];
#else
DepthwiseConv2D_bias_t b3[2] = {0.18551295996, -0.20314082503};

#endif

#endif
