//Numpy array shape [9]
//Min -1.185792182648
//Max 1.213739310602
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
bn1_bias_t b2[9];
#else
bn1_bias_t b2[9] = {-0.41480, 0.61288, -0.00044, 0.57910, 0.21028, -1.18579, 1.21374, -0.67702, 0.80775};

#endif

#endif
