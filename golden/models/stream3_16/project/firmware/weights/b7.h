//Numpy array shape [8]
//Min -0.836250841618
//Max 0.493232756853
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
dense6_bias_t b7[8];
#else
dense6_bias_t b7[8] = {0.231752202, 0.493232757, -0.320324123, -0.836250842, 0.161360070, 0.164566278, -0.037917070, 0.252963394};

#endif

#endif
