//Numpy array shape [2]
//Min 0.372322678566
//Max 0.407594233751
//Number of zeros 0

#ifndef B13_H_
#define B13_H_

#ifndef __SYNTHESIS__
separable2_pointwise_bias_t b13[2];
#else
separable2_pointwise_bias_t b13[2] = {0.4075942338, 0.3723226786};

#endif

#endif
