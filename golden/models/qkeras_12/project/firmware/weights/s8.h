//Numpy array shape [5]
//Min 1.500000000000
//Max 1.500000000000
//Number of zeros 0

#ifndef S8_H_
#define S8_H_

#ifndef __SYNTHESIS__
qdense2_alpha_scale_t s8[5];
#else
qdense2_alpha_scale_t s8[5] = {1.50000000000, 1.50000000000, 1.50000000000, 1.50000000000, 1.50000000000};

#endif

#endif
