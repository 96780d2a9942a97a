//Numpy array shape [5]
//Min 0.145282268524
//Max 0.598813712597
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
dense7_bias_t b8[5];
#else
dense7_bias_t b8[5] = {0.1452823, 0.2113236, 0.2311923, 0.5988137, 0.1709614};

#endif

#endif
