//Numpy array shape [2, 2, 2, 1]
//Min -1.165288090706
//Max 0.407364189625
//Number of zeros 0

#ifndef D5_H_
#define D5_H_

#ifndef __SYNTHESIS__
model_default_t d5[8];
#else
model_default_t d5[8] = {0.2870000005, -0.1938176006, -0.6522697806, 0.4073641896, -0.6213918924, -1.1652880907, -0.6347166896, -0.2868493795};
#endif

#endif
