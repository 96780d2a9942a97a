//Numpy array shape [1]
//Min 0.250000000000
//Max 1.000000000000
//Number of zeros 0

#ifndef S8_H_
#define S8_H_

#ifndef __SYNTHESIS__
exponent_scale8_t s8[8];
#else
exponent_scale8_t s8[8] = {{1.0, 0}, {1.0, -1}, {1.0, -1}, {1.0, -1}, {1.0, -1}, {1.0, -1}, {1.0, -1}, {1.0, -2}};

#endif

#endif
