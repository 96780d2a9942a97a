//Numpy array shape [9]
//Min -1.577560958456
//Max 1.051425928308
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[9];
#else
fc1_bias_t b2[9] = {0.0227, 0.3035, -1.5776, 0.0972, 0.1831, 1.0514, -0.6207, -0.3591, -0.0107};

#endif

#endif
