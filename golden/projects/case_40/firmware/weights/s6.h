//Numpy array shape [8]
//Min -0.756069036871
//Max 0.680250833535
//Number of zeros 0

#ifndef S6_H_
#define S6_H_

#ifndef __SYNTHESIS__
bn5_scale_t s6[8];
#else
bn5_scale_t s6[8] = {0.6802508335, -0.7560690369, -0.2966958697, -0.6956754068, 0.2652139294, -0.5735796514, 0.3909705424, 0.3735546597};

#endif

#endif
