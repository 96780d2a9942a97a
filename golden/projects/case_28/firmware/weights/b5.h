//Numpy array shape [12]
//Min -1.619663004282
//Max 1.085476056683
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
bias5_t b5[12];
#else
bias5_t b5[12] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};

#endif

#endif
