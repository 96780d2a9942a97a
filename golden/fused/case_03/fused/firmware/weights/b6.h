//Numpy array shape [8]
//Min -1.100249360271
//Max 1.219596214669
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[8];
#else
fc5_bias_t b6[8] = {-1.1002493603, 1.2195962147, -0.8520681627, -0.3131787407, -0.4199863987, -0.3452309135, 0.4534853323, 0.7475610280};

#endif

#endif
