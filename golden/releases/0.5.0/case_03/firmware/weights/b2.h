//Numpy array shape [5]
//Min -0.561029672623
//Max 0.896913349628
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
dense_1_bias_t b2[5];
#else
dense_1_bias_t b2[5] = {0.896913, 0.618065, -0.102492, -0.561030, 0.590713};
#endif

#endif
