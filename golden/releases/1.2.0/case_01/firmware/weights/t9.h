//Numpy array shape [7]
//Min -2.000000000000
//Max 2.000000000000
//Number of zeros 2

#ifndef T9_H_
#define T9_H_

#ifndef __SYNTHESIS__
threshold9_t t9[7];
#else
threshold9_t t9[7] = {-0.5, -0.5, 1.0, -2.0, 2.0, 0.0, 0.0};

#endif

#endif
