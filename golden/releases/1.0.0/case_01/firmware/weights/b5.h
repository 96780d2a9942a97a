//Numpy array shape [4]
//Min -0.336956709623
//Max 0.173951521516
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
dense_4_bias_t b5[4];
#else
dense_4_bias_t b5[4] = {-0.336956709623, -0.194400101900, -0.186061426997, 0.173951521516};

#endif

#endif
