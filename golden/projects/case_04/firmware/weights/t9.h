//Numpy array shape [11]
//Min -1.031250000000
//Max 1.593750000000
//Number of zeros 0

#ifndef T9_H_
#define T9_H_

#ifndef __SYNTHESIS__
threshold9_t t9[11];
#else
threshold9_t t9[11] = {-0.62500, 0.12500, -0.12500, -0.37500, 1.50000, 1.59375, -0.12500, -0.56250, -1.03125, 0.18750, -0.12500};

#endif

#endif
