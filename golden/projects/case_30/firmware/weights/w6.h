//Numpy array shape [5, 6]
//Min -15.050060852352
//Max 11.796819762928
//Number of zeros 1

#ifndef W6_H_
#define W6_H_

#ifndef __SYNTHESIS__
fc5_weight_t w6[30];
#else
fc5_weight_t w6[30] = {-1, 11, -9, -6, -7, 10, -0, -2, -6, -12, 10, 1, -3, -15, -8, -0, -10, -7, 12, 0, -3, 5, -7, -5, -5, 8, -9, -2, -4, -9};

#endif

#endif
