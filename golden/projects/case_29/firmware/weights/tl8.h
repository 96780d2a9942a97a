//Numpy array shape [9]
//Min -4.500000000000
//Max 1.500000000000
//Number of zeros 1

#ifndef TL8_H_
#define TL8_H_

#ifndef __SYNTHESIS__
threshold_lo_8_t tl8[9];
#else
threshold_lo_8_t tl8[9] = {-4.5, 0.0, 1.5, -1.5, 1.0, -2.5, -1.5, -1.0, -0.5};

#endif

#endif
