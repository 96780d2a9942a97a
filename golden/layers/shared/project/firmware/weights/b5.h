//Numpy array shape [4]
//Min 0.000000000000
//Max 0.553366243839
//Number of zeros 2

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
model_default_t b5[4];
#else
model_default_t b5[4] = {0.0000000000, 0.5533662438, 0.2260065973, 0.0000000000};

#endif

#endif
