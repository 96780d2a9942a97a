//Numpy array shape [2]
//Min 0.260091274977
//Max 0.297022849321
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
norm3_bias_t b5[2];
#else
norm3_bias_t b5[2] = {0.2970228, 0.2600913};

#endif

#endif
