//Numpy array shape [4]
//Min -0.370100319386
//Max 0.350440233946
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
DepthwiseConv1D_bias_t b5[4];
#else
DepthwiseConv1D_bias_t b5[4] = {0.350440233946, 0.141933023930, -0.370100319386, -0.040637914091};

#endif

#endif
