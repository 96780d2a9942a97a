//Numpy array shape [11]
//Min -2.000000000000
//Max 0.000000000000
//Number of zeros 2

#ifndef T9_H_
#define T9_H_

#ifndef __SYNTHESIS__
threshold9_t t9[11];
#else
threshold9_t t9[11] = {0, -2, -2, -1, -1, -1, -2, -2, 0, -2, -1};

#endif

#endif
