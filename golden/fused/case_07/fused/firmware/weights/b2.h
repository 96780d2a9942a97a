//Numpy array shape [12]
//Min -2.000442282602
//Max 2.289102107870
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[12];
#else
fc1_bias_t b2[12] = {0.0334, 1.2077, -1.1352, 1.6175, -1.8864, 2.0434, 0.0771, -1.8672, 2.2891, 0.4501, -2.0004, -0.1685};

#endif

#endif
