//Numpy array shape [2, 2, 2, 2]
//Min -0.915537476540
//Max 0.750759363174
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
conv2d_1_weight_t w2[16];
#else
conv2d_1_weight_t w2[16] = {-0.418656, 0.435633, 0.075824, -0.915537, -0.383721, -0.768856, 0.556174, 0.282376, 0.750759, -0.449603, 0.097592, 0.277257, 0.035408, -0.401280, -0.746732, 0.319216};

#endif

#endif
