//Numpy array shape [2]
//Min -0.355935245752
//Max -0.084933221340
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
conv2d_2_bias_t b3[2];
#else
conv2d_2_bias_t b3[2] = {-0.3559352458, -0.0849332213};
#endif

#endif
