//Numpy array shape [6]
//Min -1.130699194492
//Max 0.846204225282
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[6];
#else
fc1_bias_t b2[6] = {0.18810761, 0.04463211, -1.13069919, 0.36631404, 0.65646158, 0.84620423};

#endif

#endif
