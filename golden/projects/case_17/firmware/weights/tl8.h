//Numpy array shape [4]
//Min -0.812500000000
//Max 1.187500000000
//Number of zeros 0

#ifndef TL8_H_
#define TL8_H_

#ifndef __SYNTHESIS__
threshold_lo_8_t tl8[4];
#else
threshold_lo_8_t tl8[4] = {-0.15625, -0.81250, 1.18750, 0.31250};

#endif

#endif
