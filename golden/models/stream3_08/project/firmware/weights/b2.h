//Numpy array shape [3]
//Min -0.407160520554
//Max 0.810737669468
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
depthwise1_bias_t b2[3];
#else
depthwise1_bias_t b2[3] = {0.81073766947, 0.10322616249, -0.40716052055};

#endif

#endif
