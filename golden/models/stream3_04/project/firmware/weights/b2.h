//Numpy array shape [3]
//Min -0.160746797919
//Max 0.614410996437
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv1_bias_t b2[3];
#else
conv1_bias_t b2[3] = {0.2120471, 0.6144110, -0.1607468};

#endif

#endif
