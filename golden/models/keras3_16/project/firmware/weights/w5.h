//Numpy array shape [2, 2, 1]
//Min -1.024945497513
//Max 0.917763531208
//Number of zeros 0

#ifndef W5_H_
#define W5_H_

#ifndef __SYNTHESIS__
depthwise4_weight_t w5[4];
#else
depthwise4_weight_t w5[4] = {0.9177635, 0.1881336, -1.0249455, -0.7026350};

#endif

#endif
