//Numpy array shape [9]
//Min -0.736811274717
//Max 0.586717132394
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[9];
#else
fc1_bias_t b2[9] = {-0.2342, -0.0062, 0.1461, -0.1699, 0.5867, -0.0891, -0.7368, -0.2980, 0.4256};

#endif

#endif
