//Numpy array shape [7]
//Min -4.000000000000
//Max -0.500000000000
//Number of zeros 0

#ifndef T9_H_
#define T9_H_

#ifndef __SYNTHESIS__
threshold9_t t9[7];
#else
threshold9_t t9[7] = {-4.0, -2.5, -0.5, -3.0, -0.5, -2.0, -1.5};

#endif

#endif
