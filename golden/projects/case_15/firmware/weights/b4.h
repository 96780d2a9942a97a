//Numpy array shape [8]
//Min -5.383264781423
//Max 1.953530794905
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[8];
#else
fc3_bias_t b4[8] = {-5.383, 1.954, -3.868, 1.564, -0.140, 0.793, -3.625, -1.940};

#endif

#endif
