//Numpy array shape [9]
//Min -2.546362606012
//Max 0.930987379790
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[9];
#else
fc3_bias_t b4[9] = {0.93098738, 0.75439631, -1.05362269, 0.23496852, -1.09030822, -0.77887455, -1.43826094, -0.55728115, -2.54636261};

#endif

#endif
