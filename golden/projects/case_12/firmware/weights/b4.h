//Numpy array shape [4]
//Min -1.514054226241
//Max 0.823558010549
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[4];
#else
fc3_bias_t b4[4] = {-1.51405423, 0.82355801, -1.04181357, -0.26437061};

#endif

#endif
