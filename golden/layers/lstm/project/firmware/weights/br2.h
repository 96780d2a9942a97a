//Numpy array shape [16]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 16

#ifndef BR2_H_
#define BR2_H_

#ifndef __SYNTHESIS__
cell_recurrent_bias_t br2[16];
#else
cell_recurrent_bias_t br2[16] = {0.000000, 0.000000, 0.000000, 0.000000, 0.000000, 0.000000, 0.000000, 0.000000, 0.000000, 0.000000, 0.000000, 0.000000, 0.000000, 0.000000, 0.000000, 0.000000};

#endif

#endif
