//Numpy array shape [2]
//Min -0.062500000000
//Max 0.500000000000
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
bias7_t b7[2];
#else
bias7_t b7[2] = {-0.0625, 0.5000};

#endif

#endif
