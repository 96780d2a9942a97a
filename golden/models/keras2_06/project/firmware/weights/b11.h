//Numpy array shape [2]
//Min -0.737581729889
//Max 0.179991647601
//Number of zeros 0

#ifndef B11_H_
#define B11_H_

#ifndef __SYNTHESIS__
separable2_pointwise_bias_t b11[2];
#else
separable2_pointwise_bias_t b11[2] = {0.179991647601, -0.737581729889};

#endif

#endif
