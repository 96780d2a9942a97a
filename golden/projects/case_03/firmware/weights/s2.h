//Numpy array shape [6]
//Min -1.170797123610
//Max 1.774350868027
//Number of zeros 0

#ifndef S2_H_
#define S2_H_

#ifndef __SYNTHESIS__
bn1_scale_t s2[6];
#else
bn1_scale_t s2[6] = {1.5957987, 1.0328710, 1.4648070, -1.1707971, 1.7743509, -1.0705802};

#endif

#endif
