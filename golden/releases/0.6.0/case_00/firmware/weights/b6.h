//Numpy array shape [4]
//Min -0.706627666950
//Max 0.329906582832
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
dense_4_bias_t b6[4];
#else
dense_4_bias_t b6[4] = {0.0976463929, 0.3299065828, -0.3518490493, -0.7066276670};
#endif

#endif
