//Numpy array shape [8]
//Min -0.167832598090
//Max 0.434121638536
//Number of zeros 0

#ifndef B22_H_
#define B22_H_

#ifndef __SYNTHESIS__
bn_add_1_bias_t b22[8];
#else
bn_add_1_bias_t b22[8] = {0.0392597727, 0.2184360474, 0.3792916536, 0.4341216385, -0.1678325981, -0.0271163359, 0.2641282380, 0.4237719774};

#endif

#endif
