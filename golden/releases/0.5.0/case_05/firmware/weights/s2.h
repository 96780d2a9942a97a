//Numpy array shape [5]
//Min 0.798726856709
//Max 2.135968685150
//Number of zeros 0

#ifndef S2_H_
#define S2_H_

#ifndef __SYNTHESIS__
batchno_1_scale_t s2[5];
#else
batchno_1_scale_t s2[5] = {1.01964, 2.07593, 1.04573, 2.13597, 0.79873};
#endif

#endif
