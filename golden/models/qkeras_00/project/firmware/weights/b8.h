//Numpy array shape [5]
//Min -0.250000000000
//Max 0.593750000000
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
bias8_t b8[5];
#else
bias8_t b8[5] = {-0.15625, -0.03125, 0.59375, -0.25000, 0.15625};

#endif

#endif
