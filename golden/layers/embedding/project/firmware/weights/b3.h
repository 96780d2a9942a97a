//Numpy array shape [6]
//Min -0.371732205153
//Max 0.943379938602
//Number of zeros 3

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
model_default_t b3[6];
#else
model_default_t b3[6] = {-0.0000000000, -0.3717322052, -0.0000000000, 0.0000000000, 0.9433799386, 0.5493282676};

#endif

#endif
