//Numpy array shape [8]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 8

#ifndef BR_B_2_H_
#define BR_B_2_H_

#ifndef __SYNTHESIS__
model_default_t br_b_2[8];
#else
model_default_t br_b_2[8] = {0.0000000000, 0.0000000000, 0.0000000000, 0.0000000000, 0.0000000000, 0.0000000000, 0.0000000000, 0.0000000000};

#endif

#endif
