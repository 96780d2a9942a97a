//Numpy array shape [4]
//Min 0.344444334507
//Max 0.687531054020
//Number of zeros 0

#ifndef A4_H_
#define A4_H_

#ifndef __SYNTHESIS__
prelu_2_alpha_t a4[4];
#else
prelu_2_alpha_t a4[4] = {0.5009606, 0.6875311, 0.4743455, 0.3444443};
#endif

#endif
