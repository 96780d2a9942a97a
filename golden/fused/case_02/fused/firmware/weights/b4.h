//Numpy array shape [8]
//Min -1.031476707102
//Max 0.789250769001
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[8];
#else
fc3_bias_t b4[8] = {0.2308701, 0.7308267, 0.7892508, -1.0314767, -0.0494241, 0.7115339, 0.6751489, 0.5394402};

#endif

#endif
