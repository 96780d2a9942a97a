//Numpy array shape [4]
//Min -0.624068260193
//Max 0.115764454007
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
dense_1_bias_t b2[4];
#else
dense_1_bias_t b2[4] = {0.043013, -0.624068, 0.115764, -0.493059};
#endif

#endif
