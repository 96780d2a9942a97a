//Numpy array shape [8]
//Min -1.007243276779
//Max 1.046958518085
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
bias5_t b5[8];
#else
bias5_t b5[8] = {0, 0, 0, 0, 0, 0, 0, 0};

#endif

#endif
