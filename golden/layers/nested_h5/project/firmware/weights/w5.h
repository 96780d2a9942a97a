//Numpy array shape [3, 2]
//Min -0.597593605518
//Max 0.881868362427
//Number of zeros 0

#ifndef W5_H_
#define W5_H_

#ifndef __SYNTHESIS__
model_default_t w5[6];
#else
model_default_t w5[6] = {0.3872456551, 0.0430502445, -0.3820635974, -0.2088871598, 0.8818683624, -0.5975936055};

#endif

#endif
