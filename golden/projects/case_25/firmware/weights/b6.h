//Numpy array shape [6]
//Min -0.737498981156
//Max 0.529272808295
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[6];
#else
fc5_bias_t b6[6] = {-0.161, 0.258, 0.059, -0.619, 0.529, -0.737};

#endif

#endif
