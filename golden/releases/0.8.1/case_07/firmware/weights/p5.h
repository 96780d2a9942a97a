//Numpy array shape [1, 1, 2, 3]
//Min -0.990888893604
//Max 0.688466489315
//Number of zeros 0

#ifndef P5_H_
#define P5_H_

#ifndef __SYNTHESIS__
model_default_t p5[6];
#else
model_default_t p5[6] = {-0.4240984321, -0.5467402935, 0.4091945887, 0.6884664893, -0.9908888936, 0.6213511229};
#endif

#endif
