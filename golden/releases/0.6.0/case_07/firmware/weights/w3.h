//Numpy array shape [2, 2, 2, 2]
//Min -1.485856533051
//Max 1.152145385742
//Number of zeros 0

#ifndef W3_H_
#define W3_H_

#ifndef __SYNTHESIS__
conv2d_2_weight_t w3[16];
#else
conv2d_2_weight_t w3[16] = {0.28631, 0.69268, -1.23840, 0.86423, 0.80352, -0.34872, -0.70847, 1.05739, 1.09051, -0.34039, -0.31829, 0.53953, -0.07539, -0.63064, -1.48586, 1.15215};
#endif

#endif
