//Numpy array shape [5]
//Min -1.646821569926
//Max 0.617418803006
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[5];
#else
fc5_bias_t b6[5] = {-0.1145108772, 0.1339703885, -1.6468215699, -0.7449633268, 0.6174188030};

#endif

#endif
