//Numpy array shape [4]
//Min 0.110783651471
//Max 0.454743176699
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
model_default_t b2[4];
#else
model_default_t b2[4] = {0.45474317670, 0.36319240928, 0.11078365147, 0.24965626001};

#endif

#endif
