//Numpy array shape [10]
//Min -0.077557615936
//Max 0.060411497951
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
model_default_t b8[10];
#else
model_default_t b8[10] = {0.0101904729, 0.0139178624, -0.0775576159, -0.0171108767, 0.0604114980, -0.0445596427, 0.0335569084, -0.0335496664, 0.0217427127, 0.0439656489};

#endif

#endif
