//Numpy array shape [2]
//Min -0.040637914091
//Max 0.093851476908
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
conv2_bias_t b4[2];
#else
conv2_bias_t b4[2] = {-0, 0};

#endif

#endif
