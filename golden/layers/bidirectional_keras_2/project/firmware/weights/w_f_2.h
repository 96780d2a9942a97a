//Numpy array shape [2, 6]
//Min -0.153347104788
//Max 0.900927364826
//Number of zeros 6

#ifndef W_F_2_H_
#define W_F_2_H_

#ifndef __SYNTHESIS__
model_default_t w_f_2[12];
#else
model_default_t w_f_2[12] = {0.0000000000, 0.9009273648, -0.0000000000, 0.8972988725, -0.0000000000, -0.1533471048, 0.0000000000, -0.0000000000, 0.0991873741, -0.0000000000, 0.5070261955, 0.0762866288};

#endif

#endif
