//Numpy array shape [9]
//Min -2.410034860257
//Max 1.820780428981
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
fc6_bias_t b7[9];
#else
fc6_bias_t b7[9] = {0.9237278, 1.8207804, -0.1296063, 0.2728596, 1.3067211, 0.0675206, -2.4100349, 1.2162138, -1.3747957};

#endif

#endif
