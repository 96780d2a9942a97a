//Numpy array shape [8]
//Min -2.099405916178
//Max -0.018051610015
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[8];
#else
fc1_bias_t b2[8] = {-0.67, -2.10, -0.10, -0.02, -1.20, -0.71, -0.16, -1.02};

#endif

#endif
