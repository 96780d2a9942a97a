//Numpy array shape [8]
//Min -0.642920585847
//Max 1.413662283359
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[8];
#else
fc1_bias_t b2[8] = {-0.394, -0.145, -0.643, 0.313, 1.414, 0.387, -0.329, 0.579};

#endif

#endif
