//Numpy array shape [5]
//Min 0.926993072033
//Max 1.739722251892
//Number of zeros 0

#ifndef S2_H_
#define S2_H_

#ifndef __SYNTHESIS__
batchno_1_scale_t s2[5];
#else
batchno_1_scale_t s2[5] = {1.73972225189, 1.06157720089, 1.20026075840, 0.92699307203, 1.14817428589};
#endif

#endif
