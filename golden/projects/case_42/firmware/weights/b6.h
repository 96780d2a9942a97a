//Numpy array shape [7]
//Min -2.093878056872
//Max 2.159610053330
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[7];
#else
fc5_bias_t b6[7] = {2.159610, 1.006930, 0.108013, 0.219917, -2.093878, 0.864918, 0.514710};

#endif

#endif
