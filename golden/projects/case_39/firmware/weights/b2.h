//Numpy array shape [9]
//Min -0.634138682254
//Max 0.699436215119
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
bn1_bias_t b2[9];
#else
bn1_bias_t b2[9] = {-0.551194518, -0.309932261, 0.699436215, 0.540107450, 0.680667951, 0.284562218, 0.475045701, 0.576265163, -0.634138682};

#endif

#endif
