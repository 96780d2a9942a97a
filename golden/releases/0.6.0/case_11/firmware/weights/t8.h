//Numpy array shape [7]
//Min -0.929687500000
//Max 1.050781250000
//Number of zeros 0

#ifndef T8_H_
#define T8_H_

#ifndef __SYNTHESIS__
threshold8_t t8[7];
#else
threshold8_t t8[7] = {0.40625000, 0.91015625, 1.05078125, -0.92968750, -0.13281250, -0.36328125, -0.71875000};
#endif

#endif
