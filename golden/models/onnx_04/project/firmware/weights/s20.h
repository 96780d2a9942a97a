//Numpy array shape [6]
//Min -0.549457311630
//Max 1.480030059814
//Number of zeros 0

#ifndef S20_H_
#define S20_H_

#ifndef __SYNTHESIS__
model_default_t s20[6];
#else
model_default_t s20[6] = {1.0403794050, 1.0727916956, 1.4800300598, -0.5494573116, 0.8949672580, -0.3552162945};

#endif

#endif
