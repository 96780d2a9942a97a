//Numpy array shape [8]
//Min -2.360549609191
//Max 0.833165828241
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[8];
#else
fc5_bias_t b6[8] = {-0.77, 0.83, -2.28, 0.70, -2.36, 0.80, 0.12, 0.64};

#endif

#endif
