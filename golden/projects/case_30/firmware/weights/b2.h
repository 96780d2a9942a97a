//Numpy array shape [9]
//Min -0.574569626068
//Max 0.807089266548
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[9];
#else
fc1_bias_t b2[9] = {-0.5742, 0.1772, 0.0016, -0.0334, -0.5746, 0.0841, -0.5300, -0.3232, 0.8071};

#endif

#endif
