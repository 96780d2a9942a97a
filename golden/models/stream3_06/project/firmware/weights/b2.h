//Numpy array shape [2]
//Min -0.151173114777
//Max 0.524390995502
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
bias_default_t b2[2];
#else
bias_default_t b2[2] = {0.524391, -0.151173};

#endif

#endif
