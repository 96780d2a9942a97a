//Numpy array shape [1, 4]
//Min 0.132068693638
//Max 1.059881448746
//Number of zeros 0

#ifndef S8_H_
#define S8_H_

#ifndef __SYNTHESIS__
qdense4_alpha_scale_t s8[4];
#else
qdense4_alpha_scale_t s8[4] = {1.0598814, 0.4565885, 0.3878705, 0.1320687};

#endif

#endif
