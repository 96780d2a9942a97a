//Numpy array shape [2, 2, 2, 1]
//Min -0.328702777624
//Max 1.557859301567
//Number of zeros 0

#ifndef W12_H_
#define W12_H_

#ifndef __SYNTHESIS__
separable2_depthwise_weight_t w12[8];
#else
separable2_depthwise_weight_t w12[8] = {-0.3287027776, -0.2577305734, 0.4810155928, -0.2762234509, -0.1479161084, 1.5578593016, -0.2578171194, 0.5562291145};

#endif

#endif
