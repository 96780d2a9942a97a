//Numpy array shape [7]
//Min -0.746318880782
//Max 2.374068413897
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
fc7_bias_t b8[7];
#else
fc7_bias_t b8[7] = {0.1378748, 2.3740684, -0.7463189, 1.5816691, -0.3966729, 1.0469964, 2.0770496};

#endif

#endif
