//Numpy array shape [4]
//Min -0.578166961670
//Max 0.475399553776
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
dense_4_bias_t b6[4];
#else
dense_4_bias_t b6[4] = {0.446577519, -0.578166962, -0.462102771, 0.475399554};
#endif

#endif
