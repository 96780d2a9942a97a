//Numpy array shape [10]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 10

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
bias4_t b4[10];
#else
bias4_t b4[10] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0};

#endif

#endif
