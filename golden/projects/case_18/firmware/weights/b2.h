//Numpy array shape [8]
//Min -1.863957532163
//Max 1.067325493834
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[8];
#else
fc1_bias_t b2[8] = {0.15800, -1.86396, 0.07988, -1.46271, 1.06733, 0.90372, -0.38414, -0.89412};

#endif

#endif
