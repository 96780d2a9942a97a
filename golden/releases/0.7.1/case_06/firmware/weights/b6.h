//Numpy array shape [4]
//Min -0.166686430573
//Max 0.201302751899
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
dense_4_bias_t b6[4];
#else
dense_4_bias_t b6[4] = {0.20130275, -0.16668643, 0.19377680, -0.16656902};
#endif

#endif
