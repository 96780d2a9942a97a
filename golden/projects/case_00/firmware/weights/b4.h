//Numpy array shape [5]
//Min -1.531528708785
//Max 0.507457737973
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[5];
#else
fc3_bias_t b4[5] = {-0.05674124, 0.03194726, -1.00327346, -1.53152871, 0.50745774};

#endif

#endif
