//Numpy array shape [6]
//Min -1.065389806779
//Max 1.534549107363
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[6];
#else
fc3_bias_t b4[6] = {0.0889, 1.5345, -1.0654, -0.1235, 0.1888, 1.3224};

#endif

#endif
