//Numpy array shape [9]
//Min -1.420026519706
//Max 1.248909657195
//Number of zeros 0

#ifndef S2_H_
#define S2_H_

#ifndef __SYNTHESIS__
bn1_scale_t s2[9];
#else
bn1_scale_t s2[9] = {0.5786335, -1.1131247, 0.9986235, -0.8222690, -0.7240869, 1.2489097, -1.4200265, 1.1058317, 0.8430957};

#endif

#endif
