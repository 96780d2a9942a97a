//Numpy array shape [9]
//Min -2.484298098166
//Max 1.052553079368
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
bias5_t b5[9];
#else
bias5_t b5[9] = {0, 0, 0, 0, 0, 0, 0, 0, 0};

#endif

#endif
