//Numpy array shape [2]
//Min -0.160746797919
//Max 0.005784692243
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
qconv1_bias_t b2[2];
#else
qconv1_bias_t b2[2] = {-0.1607468, 0.0057847};

#endif

#endif
