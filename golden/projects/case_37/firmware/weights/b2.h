//Numpy array shape [4]
//Min -0.642190490966
//Max 0.815115225908
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[4];
#else
fc1_bias_t b2[4] = {-0.51888312, 0.81511523, -0.64219049, -0.02751571};

#endif

#endif
