//Numpy array shape [8]
//Min -0.951704700089
//Max 0.634404590060
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
fc7_bias_t b8[8];
#else
fc7_bias_t b8[8] = {-0.3083617, -0.5804477, -0.9517047, 0.4127104, 0.0251429, -0.1313826, -0.4596840, 0.6344046};

#endif

#endif
