//Numpy array shape [7]
//Min -0.615153968334
//Max 0.769614934921
//Number of zeros 0

#ifndef B21_H_
#define B21_H_

#ifndef __SYNTHESIS__
model_default_t b21[7];
#else
model_default_t b21[7] = {0.224040046, -0.615153968, 0.207890049, 0.303900599, 0.769614935, -0.556532264, 0.177570090};

#endif

#endif
