//Numpy array shape [2]
//Min 0.799964010715
//Max 0.829111695290
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv1d_1_bias_t b2[2];
#else
conv1d_1_bias_t b2[2] = {0.829112, 0.799964};
#endif

#endif
