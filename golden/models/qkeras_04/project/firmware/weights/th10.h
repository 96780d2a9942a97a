//Numpy array shape [5]
//Min -0.394531250000
//Max 0.671875000000
//Number of zeros 0

#ifndef TH10_H_
#define TH10_H_

#ifndef __SYNTHESIS__
threshold_hi_10_t th10[5];
#else
threshold_hi_10_t th10[5] = {-0.3945312500, 0.6718750000, 0.1220703125, -0.2597656250, 0.3125000000};

#endif

#endif
