//Numpy array shape [4]
//Min -0.308948338032
//Max 0.291746944189
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
dense_4_bias_t b5[4];
#else
dense_4_bias_t b5[4] = {0.291746944, -0.308948338, 0.036591481, 0.274460286};
#endif

#endif
