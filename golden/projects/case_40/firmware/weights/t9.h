//Numpy array shape [9]
//Min -2.375000000000
//Max 1.000000000000
//Number of zeros 2

#ifndef T9_H_
#define T9_H_

#ifndef __SYNTHESIS__
threshold9_t t9[9];
#else
threshold9_t t9[9] = {0.250, 0.000, 0.000, -0.500, 1.000, -2.375, 0.250, 0.125, -1.500};

#endif

#endif
