//Numpy array shape [4]
//Min -0.031250000000
//Max 0.367187500000
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
bias6_t b6[4];
#else
bias6_t b6[4] = {-0.0312500, 0.0546875, 0.3203125, 0.3671875};

#endif

#endif
