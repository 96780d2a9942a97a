//Numpy array shape [7]
//Min -3.000000000000
//Max 2.000000000000
//Number of zeros 1

#ifndef T9_H_
#define T9_H_

#ifndef __SYNTHESIS__
threshold9_t t9[7];
#else
threshold9_t t9[7] = {2.0, 1.5, 0.0, -1.5, 0.5, -3.0, 1.0};
#endif

#endif
