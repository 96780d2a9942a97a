//Numpy array shape [3]
//Min -0.898208022118
//Max 0.487245678902
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
conv2_bias_t b3[3];
#else
conv2_bias_t b3[3] = {0.4872456789, -0.8982080221, 0.4791618288};

#endif

#endif
