//Numpy array shape [2, 2, 2, 2]
//Min -0.625000000000
//Max 0.625000000000
//Number of zeros 2

#ifndef W3_H_
#define W3_H_

#ifndef __SYNTHESIS__
q_conv2d_weight_t w3[16];
#else
q_conv2d_weight_t w3[16] = {0.0000, -0.3125, 0.1875, 0.4375, -0.2500, 0.5625, 0.3750, 0.4375, -0.0625, -0.6250, 0.2500, -0.6250, -0.3125, 0.0000, 0.6250, -0.3750};

#endif

#endif
