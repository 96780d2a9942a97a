//Numpy array shape [5]
//Min -0.224444359541
//Max 0.314444094896
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
dense2_bias_t b4[5];
#else
dense2_bias_t b4[5] = {0.092865735292, 0.174754276872, -0.224444359541, 0.314444094896, 0.204285919666};

#endif

#endif
