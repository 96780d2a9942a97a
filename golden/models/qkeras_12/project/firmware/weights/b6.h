//Numpy array shape [4]
//Min -0.102999389172
//Max 0.451567202806
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
model_default_t b6[4];
#else
model_default_t b6[4] = {0.19062851369, -0.10299938917, 0.45156720281, -0.04075237364};

#endif

#endif
