//Numpy array shape [4]
//Min 1.250000000000
//Max 3.656250000000
//Number of zeros 0

#ifndef TH8_H_
#define TH8_H_

#ifndef __SYNTHESIS__
threshold_hi_8_t th8[4];
#else
threshold_hi_8_t th8[4] = {2.06250, 1.25000, 3.65625, 2.93750};

#endif

#endif
