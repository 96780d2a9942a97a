//Numpy array shape [3]
//Min -0.169350072742
//Max 0.259407937527
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
conv1d_2_bias_t b7[3];
#else
conv1d_2_bias_t b7[3] = {0.2594079375267, 0.0856209918857, -0.1693500727415};
#endif

#endif
