//Numpy array shape [6]
//Min -0.469628900290
//Max 0.868926942348
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
dense_1_bias_t b2[6];
#else
dense_1_bias_t b2[6] = {0.8689269423, -0.4696289003, -0.2546992898, 0.0740867779, 0.5207487345, -0.0796598718};
#endif

#endif
