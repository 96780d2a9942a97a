//Numpy array shape [1, 1, 4, 1]
//Min -0.469799339771
//Max 1.070819020271
//Number of zeros 0

#ifndef W7_H_
#define W7_H_

#ifndef __SYNTHESIS__
DepthwiseConv2D_weight_t w7[4];
#else
DepthwiseConv2D_weight_t w7[4] = {-0.46979934, 0.40082845, 1.07081902, -0.18581253};

#endif

#endif
