//Numpy array shape [4]
//Min -0.636385798454
//Max 0.588418126106
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
dense_4_bias_t b6[4];
#else
dense_4_bias_t b6[4] = {-0.1043620, -0.6363858, -0.5269780, 0.5884181};
#endif

#endif
