//Numpy array shape [8]
//Min 2.000000000000
//Max 2.000000000000
//Number of zeros 0

#ifndef S9_H_
#define S9_H_

#ifndef __SYNTHESIS__
qdense3_alpha_scale_t s9[8];
#else
qdense3_alpha_scale_t s9[8] = {2.0000000000, 2.0000000000, 2.0000000000, 2.0000000000, 2.0000000000, 2.0000000000, 2.0000000000, 2.0000000000};

#endif

#endif
