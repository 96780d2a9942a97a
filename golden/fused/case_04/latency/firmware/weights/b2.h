//Numpy array shape [7]
//Min -0.883517823666
//Max -0.107927380673
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[7];
#else
fc1_bias_t b2[7] = {-0.3473225973, -0.6875340601, -0.7703498783, -0.8835178237, -0.2943745634, -0.1079273807, -0.3597448999};

#endif

#endif
