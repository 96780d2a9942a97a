//Numpy array shape [2]
//Min -0.115601137280
//Max 0.381603866816
//Number of zeros 0

#ifndef B13_H_
#define B13_H_

#ifndef __SYNTHESIS__
separable4_pointwise_bias_t b13[2];
#else
separable4_pointwise_bias_t b13[2] = {0.3816038668, -0.1156011373};

#endif

#endif
