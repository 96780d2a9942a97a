//Numpy array shape [4]
//Min 0.197040542960
//Max 0.771335780621
//Number of zeros 0

#ifndef A4_H_
#define A4_H_

#ifndef __SYNTHESIS__
prelu_2_alpha_t a4[4];
#else
prelu_2_alpha_t a4[4] = {0.1970405, 0.7713358, 0.3192525, 0.6304463};
#endif

#endif
