//Numpy array shape [4]
//Min 1.223202213762
//Max 1.971492037945
//Number of zeros 0

#ifndef S6_H_
#define S6_H_

#ifndef __SYNTHESIS__
bn5_scale_t s6[4];
#else
bn5_scale_t s6[4] = {1.971492, 1.593761, 1.223202, 1.837204};

#endif

#endif
