//Numpy array shape [2]
//Min -0.118082933128
//Max 0.536265194416
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv2d_1_bias_t b2[2];
#else
conv2d_1_bias_t b2[2] = {0.5362651944, -0.1180829331};

#endif

#endif
