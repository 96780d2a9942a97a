//Numpy array shape [1, 2, 2]
//Min -0.406495034695
//Max 0.693033814430
//Number of zeros 0

#ifndef W11_H_
#define W11_H_

#ifndef __SYNTHESIS__
separable2_pointwise_weight_t w11[4];
#else
separable2_pointwise_weight_t w11[4] = {0.693033814430, -0.223620340228, -0.406495034695, 0.594984471798};

#endif

#endif
