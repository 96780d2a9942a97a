//Numpy array shape [9]
//Min -1.969501212335
//Max 0.636489687034
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[9];
#else
fc1_bias_t b2[9] = {-1.9695, 0.6018, -1.2445, 0.0124, -0.0614, 0.6365, -0.9720, -1.5247, -0.1219};

#endif

#endif
