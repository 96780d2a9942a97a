//Numpy array shape [1, 1, 2, 4]
//Min -1.745516300201
//Max 1.453854322433
//Number of zeros 0

#ifndef W5_H_
#define W5_H_

#ifndef __SYNTHESIS__
model_default_t w5[8];
#else
model_default_t w5[8] = {-0.60213411, 0.35428628, -1.74551630, 1.45385432, -0.56086290, 1.06571710, 0.69817728, -1.45860147};

#endif

#endif
