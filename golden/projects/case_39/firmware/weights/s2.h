//Numpy array shape [9]
//Min -1.256486092923
//Max 0.878948468269
//Number of zeros 0

#ifndef S2_H_
#define S2_H_

#ifndef __SYNTHESIS__
bn1_scale_t s2[9];
#else
bn1_scale_t s2[9] = {-0.5088, -1.1497, -0.5305, -1.2565, 0.8387, 0.8789, -1.0034, 0.5456, 0.6617};

#endif

#endif
