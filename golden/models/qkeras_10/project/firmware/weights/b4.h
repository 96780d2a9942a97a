//Numpy array shape [4]
//Min -0.857281744480
//Max 0.276634991169
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
BatchNormalization_bias_t b4[4];
#else
BatchNormalization_bias_t b4[4] = {-0.8572817445, 0.2766349912, 0.2663353384, 0.0873295367};

#endif

#endif
