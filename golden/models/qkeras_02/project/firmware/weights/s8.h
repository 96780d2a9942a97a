//Numpy array shape [1, 8]
//Min 0.511788785458
//Max 1.238067388535
//Number of zeros 0

#ifndef S8_H_
#define S8_H_

#ifndef __SYNTHESIS__
qdense1_alpha_scale_t s8[8];
#else
qdense1_alpha_scale_t s8[8] = {1.1287499666, 1.1066969633, 1.1323559284, 1.2380673885, 0.8373324275, 1.2055138350, 0.5117887855, 1.1582888365};

#endif

#endif
