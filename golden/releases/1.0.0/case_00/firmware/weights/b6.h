//Numpy array shape [4]
//Min -0.286327958107
//Max 0.324209362268
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
dense_4_bias_t b6[4];
#else
dense_4_bias_t b6[4] = {-0.2727437019, -0.2863279581, 0.0269353297, 0.3242093623};

#endif

#endif
