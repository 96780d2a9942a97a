//Numpy array shape [9]
//Min -4.000000000000
//Max 3.000000000000
//Number of zeros 0

#ifndef TH8_H_
#define TH8_H_

#ifndef __SYNTHESIS__
threshold_hi_8_t th8[9];
#else
threshold_hi_8_t th8[9] = {-2.5, -2.0, -1.5, 0.5, 3.0, -1.0, -3.5, -4.0, 1.5};

#endif

#endif
