//Numpy array shape [5]
//Min 0.023437500000
//Max 0.796875000000
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
bias2_t b2[5];
#else
bias2_t b2[5] = {0.0234375, 0.3125000, 0.7968750, 0.2109375, 0.0937500};

#endif

#endif
