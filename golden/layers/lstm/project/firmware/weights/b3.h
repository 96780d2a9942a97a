//Numpy array shape [2]
//Min -0.321610212326
//Max 0.000000000000
//Number of zeros 1

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
model_default_t b3[2];
#else
model_default_t b3[2] = {-0.3216102123, 0.0000000000};

#endif

#endif
