//Numpy array shape [8]
//Min -1.558874009148
//Max 1.090325515021
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[8];
#else
fc1_bias_t b2[8] = {0.4023, 1.0903, -1.1229, -0.4773, -0.0892, -1.5589, 0.9188, -0.1021};

#endif

#endif
