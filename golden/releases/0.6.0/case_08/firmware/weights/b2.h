//Numpy array shape [3]
//Min 0.007711665705
//Max 0.218549594283
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv1d_1_bias_t b2[3];
#else
conv1d_1_bias_t b2[3] = {0.00771167, 0.21854959, 0.20622827};
#endif

#endif
