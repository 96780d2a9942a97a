//Numpy array shape [4]
//Min -0.362942636013
//Max 0.432265698910
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
dense_3_bias_t b5[4];
#else
dense_3_bias_t b5[4] = {0.19025254, 0.43226570, 0.31414071, -0.36294264};
#endif

#endif
