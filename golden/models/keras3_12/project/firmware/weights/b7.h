//Numpy array shape [6]
//Min -0.589908123016
//Max 0.608415126801
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
dense5_bias_t b7[6];
#else
dense5_bias_t b7[6] = {0.2414619, 0.6084151, -0.5899081, 0.1209297, 0.0349092, -0.1400293};

#endif

#endif
