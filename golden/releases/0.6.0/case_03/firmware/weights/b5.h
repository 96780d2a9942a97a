//Numpy array shape [5]
//Min -0.463079214096
//Max 0.404608190060
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
dense_3_bias_t b5[5];
#else
dense_3_bias_t b5[5] = {-0.46308, -0.26608, -0.37173, 0.40461, 0.24152};
#endif

#endif
