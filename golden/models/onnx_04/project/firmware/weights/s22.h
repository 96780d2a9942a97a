//Numpy array shape [8]
//Min 1.000000000000
//Max 1.000000000000
//Number of zeros 0

#ifndef S22_H_
#define S22_H_

#ifndef __SYNTHESIS__
scale22_t s22[8];
#else
scale22_t s22[8] = {1, 1, 1, 1, 1, 1, 1, 1};

#endif

#endif
