//Numpy array shape [4]
//Min 0.258876830339
//Max 0.539259195328
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
dense_5_bias_t b6[4];
#else
dense_5_bias_t b6[4] = {0.30216, 0.50572, 0.25888, 0.53926};
#endif

#endif
