//Numpy array shape [4]
//Min -0.341874629259
//Max 0.548118233681
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
conv6_bias_t b7[4];
#else
conv6_bias_t b7[4] = {-0.156751, 0.089397, -0.341875, 0.548118};

#endif

#endif
