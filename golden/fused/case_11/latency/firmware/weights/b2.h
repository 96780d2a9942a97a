//Numpy array shape [11]
//Min -1.159913548965
//Max 1.441572937654
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[11];
#else
fc1_bias_t b2[11] = {0.347067, -1.159914, -0.762809, 0.480403, -0.692814, 1.441573, 0.702428, -0.673282, 0.658656, 0.167164, 0.066536};

#endif

#endif
