//Numpy array shape [3]
//Min -0.500000000000
//Max 0.500000000000
//Number of zeros 1

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
bias2_t b2[3];
#else
bias2_t b2[3] = {0.00, 0.50, -0.50};

#endif

#endif
