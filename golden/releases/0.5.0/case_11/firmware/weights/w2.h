//Numpy array shape [3, 2, 3]
//Min -0.822349607944
//Max 1.085489392281
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
conv1d_1_weight_t w2[18];
#else
conv1d_1_weight_t w2[18] = {0.39066, 0.73106, -0.69864, 0.09539, 0.07807, 0.67560, 0.11132, -0.36440, 0.05450, -0.82235, 0.83322, -0.09421, 1.08549, -0.42887, -0.31236, 0.55929, -0.37153, 0.13992};
#endif

#endif
