//Numpy array shape [5]
//Min -0.190623909235
//Max 0.214555397630
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
Dense_bias_t b2[5];
#else
Dense_bias_t b2[5] = {0.21456, 0.02518, -0.10496, 0.09983, -0.19062};

#endif

#endif
