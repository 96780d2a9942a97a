//Numpy array shape [5]
//Min -1.000000000000
//Max 1.000000000000
//Number of zeros 0

#ifndef W6_H_
#define W6_H_

#ifndef __SYNTHESIS__
exponent_weight6_t w6[20];
#else
exponent_weight6_t w6[20] = {{0.0, -1}, {0.0, -1}, {1.0, 0}, {1.0, -2}, {0.0, 0}, {1.0, -1}, {1.0, -2}, {1.0, -3}, {1.0, -1}, {1.0, -2}, {0.0, -2}, {1.0, 0}, {1.0, -3}, {1.0, -2}, {0.0, 0}, {1.0, -2}, {1.0, -3}, {0.0, 0}, {1.0, -3}, {0.0, -2}};

#endif

#endif
