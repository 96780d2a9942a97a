//Numpy array shape [1, 1, 2, 3]
//Min -0.515837967396
//Max 0.820197939873
//Number of zeros 0

#ifndef W9_H_
#define W9_H_

#ifndef __SYNTHESIS__
conv2d_4_weight_t w9[6];
#else
conv2d_4_weight_t w9[6] = {-0.515837967, 0.820197940, 0.164414912, 0.621740699, 0.247178510, 0.264118433};
#endif

#endif
