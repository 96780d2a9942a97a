//Numpy array shape [10]
//Min -1.028368423003
//Max 0.700200749803
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[10];
#else
fc1_bias_t b2[10] = {-0.142001207, 0.260729373, -0.002930541, 0.252176145, -0.576830210, -1.028368423, -0.363041517, -0.893572625, 0.700200750, -0.076439517};

#endif

#endif
