//Numpy array shape [4, 4]
//Min -1.026760101318
//Max 0.442320138216
//Number of zeros 0

#ifndef W6_H_
#define W6_H_

#ifndef __SYNTHESIS__
weight6_t w6[16];
#else
weight6_t w6[16] = {-0.37500, 0.21875, -0.37500, -0.18750, -0.96875, -0.46875, 0.96875, -0.06250, 0.34375, 0.28125, 0.18750, 0.06250, -0.93750, 0.96875, -0.90625, -0.96875};

#endif

#endif
