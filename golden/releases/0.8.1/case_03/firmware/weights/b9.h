//Numpy array shape [3]
//Min -0.021115699783
//Max 0.362567782402
//Number of zeros 0

#ifndef B9_H_
#define B9_H_

#ifndef __SYNTHESIS__
conv2d_4_bias_t b9[3];
#else
conv2d_4_bias_t b9[3] = {0.362567782402, 0.283575236797, -0.021115699783};
#endif

#endif
