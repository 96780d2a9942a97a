//Numpy array shape [4]
//Min -0.232891723514
//Max 0.199033901095
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
model_default_t b2[4];
#else
model_default_t b2[4] = {-0.2328917235, -0.0316835046, -0.0437163413, 0.1990339011};

#endif

#endif
