//Numpy array shape [2]
//Min -0.048346329480
//Max 0.008815272711
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
conv2d_3_bias_t b5[2];
#else
conv2d_3_bias_t b5[2] = {-0.048346329480, 0.008815272711};
#endif

#endif
