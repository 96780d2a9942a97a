//Numpy array shape [3]
//Min -0.509927630424
//Max 0.667679369450
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
model_default_t b5[3];
#else
model_default_t b5[3] = {0.6676793694, -0.0255133081, -0.5099276304};
#endif

#endif
