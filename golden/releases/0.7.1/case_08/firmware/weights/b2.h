//Numpy array shape [3]
//Min -0.368288397789
//Max -0.066318802536
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv1d_1_bias_t b2[3];
#else
conv1d_1_bias_t b2[3] = {-0.066318802536, -0.368288397789, -0.157247319818};
#endif

#endif
