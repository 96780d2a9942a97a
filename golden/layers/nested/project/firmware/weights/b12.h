//Numpy array shape [3]
//Min 0.000000000000
//Max 0.379260301590
//Number of zeros 1

#ifndef B12_H_
#define B12_H_

#ifndef __SYNTHESIS__
model_default_t b12[3];
#else
model_default_t b12[3] = {0.1939754635, 0.0000000000, 0.3792603016};

#endif

#endif
