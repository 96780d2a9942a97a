//Numpy array shape [12]
//Min -1.244087532148
//Max 1.511194574928
//Number of zeros 0

#ifndef S6_H_
#define S6_H_

#ifndef __SYNTHESIS__
bn5_scale_t s6[12];
#else
bn5_scale_t s6[12] = {-0.7947, 1.2933, -1.2441, -0.8318, 1.5112, 1.0371, 1.2277, 0.6703, 0.5376, 1.2715, 1.3939, 0.8756};

#endif

#endif
