//Numpy array shape [6]
//Min -2.024241968046
//Max 1.170386618046
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
fc6_bias_t b7[6];
#else
fc6_bias_t b7[6] = {-1.501235, -2.024242, 0.061088, 0.700932, 0.349831, 1.170387};

#endif

#endif
