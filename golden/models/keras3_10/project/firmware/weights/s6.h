//Numpy array shape [2]
//Min 1.081645488739
//Max 1.414186239243
//Number of zeros 0

#ifndef S6_H_
#define S6_H_

#ifndef __SYNTHESIS__
model_default_t s6[2];
#else
model_default_t s6[2] = {1.0816454887, 1.4141862392};

#endif

#endif
