//Numpy array shape [4]
//Min 0.258929640055
//Max 0.725863337517
//Number of zeros 0

#ifndef B23_H_
#define B23_H_

#ifndef __SYNTHESIS__
model_default_t b23[4];
#else
model_default_t b23[4] = {0.265647113, 0.725863338, 0.258929640, 0.458736748};

#endif

#endif
