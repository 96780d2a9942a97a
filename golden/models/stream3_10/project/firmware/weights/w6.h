//Numpy array shape [3, 5]
//Min -0.968367755413
//Max 0.929555058479
//Number of zeros 0

#ifndef W6_H_
#define W6_H_

#ifndef __SYNTHESIS__
dense5_weight_t w6[15];
#else
dense5_weight_t w6[15] = {0.197415, 0.464184, -0.032798, 0.244392, 0.062100, -0.968368, -0.004195, 0.189751, -0.706924, 0.383074, 0.090231, -0.328991, 0.320565, 0.929555, 0.556056};

#endif

#endif
