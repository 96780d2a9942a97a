//Numpy array shape [9]
//Min -0.756264348525
//Max 2.536308910552
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[9];
#else
fc3_bias_t b4[9] = {-0.7, 0.6, -0.8, 1.5, 2.2, 2.5, 2.0, 1.5, 0.1};

#endif

#endif
