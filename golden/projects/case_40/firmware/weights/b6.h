//Numpy array shape [8]
//Min -1.227150216677
//Max 1.008669349923
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
bn5_bias_t b6[8];
#else
bn5_bias_t b6[8] = {-1.11906, 0.01599, -0.54904, 1.00867, -0.65373, 0.68367, -1.22715, -0.36966};

#endif

#endif
