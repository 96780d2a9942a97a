//Numpy array shape [6]
//Min -0.269993253341
//Max 1.010826962324
//Number of zeros 0

#ifndef B10_H_
#define B10_H_

#ifndef __SYNTHESIS__
fc9_bias_t b10[6];
#else
fc9_bias_t b10[6] = {0.044, 1.011, 0.876, -0.270, 0.502, 0.737};

#endif

#endif
