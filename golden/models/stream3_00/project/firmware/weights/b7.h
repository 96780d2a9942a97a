//Numpy array shape [4]
//Min -0.110443793237
//Max 0.052648987621
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
DepthwiseConv2D_bias_t b7[4];
#else
DepthwiseConv2D_bias_t b7[4] = {-0.07783236, 0.05264899, -0.04438408, -0.11044379};

#endif

#endif
