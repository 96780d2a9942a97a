//Numpy array shape [5]
//Min -0.156250000000
//Max 0.593750000000
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
bias8_t b8[5];
#else
bias8_t b8[5] = {-0.09375, 0.37500, 0.50000, -0.15625, 0.59375};

#endif

#endif
