//Numpy array shape [9]
//Min -0.679975453059
//Max 0.787658025921
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[9];
#else
fc1_bias_t b2[9] = {0.42995, 0.78766, 0.18560, -0.35440, -0.67998, -0.38196, -0.55571, -0.51363, -0.06940};

#endif

#endif
