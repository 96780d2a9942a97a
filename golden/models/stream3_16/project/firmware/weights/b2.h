//Numpy array shape [3]
//Min -0.084093995392
//Max 0.377762436867
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
depthwise1_bias_t b2[3];
#else
depthwise1_bias_t b2[3] = {0.17858839035, 0.37776243687, -0.08409399539};

#endif

#endif
