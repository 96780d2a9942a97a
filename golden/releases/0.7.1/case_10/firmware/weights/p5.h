//Numpy array shape [1, 1, 2, 3]
//Min -0.257235318422
//Max 0.701690196991
//Number of zeros 0

#ifndef P5_H_
#define P5_H_

#ifndef __SYNTHESIS__
model_default_t p5[6];
#else
model_default_t p5[6] = {0.0653051585, -0.2572353184, 0.5955719352, -0.1109217927, 0.7016901970, 0.1697452962};
#endif

#endif
