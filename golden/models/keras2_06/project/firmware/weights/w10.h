//Numpy array shape [3, 2, 1]
//Min -0.412676393986
//Max 0.706439316273
//Number of zeros 0

#ifndef W10_H_
#define W10_H_

#ifndef __SYNTHESIS__
separable2_depthwise_weight_t w10[6];
#else
separable2_depthwise_weight_t w10[6] = {-0.210895791650, -0.098682746291, 0.535308122635, 0.706439316273, -0.412676393986, -0.300363808870};

#endif

#endif
