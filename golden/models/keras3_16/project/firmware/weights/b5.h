//Numpy array shape [2]
//Min 0.301470309496
//Max 0.393763214350
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
DepthwiseConv1D_bias_t b5[2];
#else
DepthwiseConv1D_bias_t b5[2] = {0.301470, 0.393763};

#endif

#endif
