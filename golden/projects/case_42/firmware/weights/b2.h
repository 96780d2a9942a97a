//Numpy array shape [4]
//Min -0.663159019637
//Max 0.784081239967
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[4];
#else
fc1_bias_t b2[4] = {0.78408124, -0.66315902, 0.24143554, -0.18450901};

#endif

#endif
