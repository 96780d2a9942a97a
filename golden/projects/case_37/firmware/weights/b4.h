//Numpy array shape [4]
//Min -1.282205995316
//Max 0.238649797306
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
bn3_bias_t b4[4];
#else
bn3_bias_t b4[4] = {-1.0403434751, -0.7985595278, -1.2822059953, 0.2386497973};

#endif

#endif
