//Numpy array shape [2]
//Min -1.072605609894
//Max 0.244766473770
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv2d_1_bias_t b2[2];
#else
conv2d_1_bias_t b2[2] = {-1.0726056, 0.2447665};

#endif

#endif
