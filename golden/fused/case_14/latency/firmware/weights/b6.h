//Numpy array shape [8]
//Min -0.414941211863
//Max 1.287287457254
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[8];
#else
fc5_bias_t b6[8] = {0.519, -0.345, 1.029, 0.519, 0.092, -0.175, -0.415, 1.287};

#endif

#endif
