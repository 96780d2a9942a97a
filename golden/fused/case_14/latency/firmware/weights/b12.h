//Numpy array shape [10]
//Min -4.141399033635
//Max -2.036335974133
//Number of zeros 0

#ifndef B12_H_
#define B12_H_

#ifndef __SYNTHESIS__
fc11_bias_t b12[10];
#else
fc11_bias_t b12[10] = {-4.01, -3.57, -3.55, -2.20, -3.34, -2.59, -2.04, -3.12, -2.68, -4.14};

#endif

#endif
