//Numpy array shape [8]
//Min -0.715929542263
//Max 0.704510833715
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
fc6_bias_t b7[8];
#else
fc6_bias_t b7[8] = {0.048905887, 0.704510834, -0.184281899, 0.124333815, 0.164336503, 0.144635967, -0.715929542, 0.296565068};

#endif

#endif
