//Numpy array shape [2]
//Min 0.384508937597
//Max 0.471683293581
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv2d_1_bias_t b2[2];
#else
conv2d_1_bias_t b2[2] = {0.3845089376, 0.4716832936};
#endif

#endif
