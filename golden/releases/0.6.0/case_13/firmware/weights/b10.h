//Numpy array shape [4]
//Min -0.367207676172
//Max 0.257713466883
//Number of zeros 0

#ifndef B10_H_
#define B10_H_

#ifndef __SYNTHESIS__
dense_7_bias_t b10[4];
#else
dense_7_bias_t b10[4] = {-0.3672077, -0.3122277, 0.0212558, 0.2577135};
#endif

#endif
