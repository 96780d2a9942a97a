//Numpy array shape [8]
//Min -1.474944710547
//Max 1.010289432689
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
bn3_bias_t b4[8];
#else
bn3_bias_t b4[8] = {-1.47494471, 0.23570027, -0.36563546, -0.20997893, 1.01028943, -0.08130264, 0.40086453, 0.01893535};

#endif

#endif
