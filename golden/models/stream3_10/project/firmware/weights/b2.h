//Numpy array shape [3]
//Min -0.111901797354
//Max 0.315945476294
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
depthwise1_bias_t b2[3];
#else
depthwise1_bias_t b2[3] = {0.3159454763, -0.1119017974, -0.0611722283};

#endif

#endif
