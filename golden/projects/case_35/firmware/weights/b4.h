//Numpy array shape [4]
//Min -0.314512290307
//Max 0.060260367398
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[4];
#else
fc3_bias_t b4[4] = {-0.2731, 0.0603, -0.3145, -0.1564};

#endif

#endif
