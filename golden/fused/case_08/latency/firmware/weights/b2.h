//Numpy array shape [11]
//Min -1.023289380743
//Max 1.133819358340
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[11];
#else
fc1_bias_t b2[11] = {-0.4516671, -0.2373074, 0.3736055, 0.9092372, 0.1162624, 1.1338194, -0.2809254, -1.0232894, 0.1877056, -0.0139248, 0.4258804};

#endif

#endif
