//Numpy array shape [4]
//Min -0.573685228825
//Max 0.087899640203
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
dense_4_bias_t b5[4];
#else
dense_4_bias_t b5[4] = {-0.10667, -0.38319, 0.08790, -0.57369};
#endif

#endif
