//Numpy array shape [10]
//Min -0.599841646546
//Max 1.723549570747
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[10];
#else
fc5_bias_t b6[10] = {-0.2513, -0.0218, 1.5814, 1.7235, 0.2256, -0.3234, 0.4819, 0.6062, -0.2181, -0.5998};

#endif

#endif
