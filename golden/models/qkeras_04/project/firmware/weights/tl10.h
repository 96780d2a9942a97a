//Numpy array shape [5]
//Min -0.794921875000
//Max 0.352539062500
//Number of zeros 0

#ifndef TL10_H_
#define TL10_H_

#ifndef __SYNTHESIS__
threshold_lo_10_t tl10[5];
#else
threshold_lo_10_t tl10[5] = {0.2382812500, 0.1152343750, -0.7949218750, 0.3525390625, -0.5820312500};

#endif

#endif
