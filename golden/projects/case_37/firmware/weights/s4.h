//Numpy array shape [4]
//Min -1.804443900553
//Max 1.557124712581
//Number of zeros 0

#ifndef S4_H_
#define S4_H_

#ifndef __SYNTHESIS__
bn3_scale_t s4[4];
#else
bn3_scale_t s4[4] = {1.137525835, 1.260628785, -1.804443901, 1.557124713};

#endif

#endif
