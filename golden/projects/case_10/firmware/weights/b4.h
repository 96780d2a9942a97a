//Numpy array shape [9]
//Min -1801.774260957988
//Max 1940.937567941502
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[9];
#else
fc3_bias_t b4[9] = {-1559, -390, 878, 1941, -1351, -27, -1802, -1553, 1034};

#endif

#endif
