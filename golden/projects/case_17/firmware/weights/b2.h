//Numpy array shape [4]
//Min -0.406406809648
//Max 0.607112527946
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[4];
#else
fc1_bias_t b2[4] = {0.6071125, -0.3820071, -0.4064068, 0.4698367};

#endif

#endif
