//Numpy array shape [1, 1, 2, 3]
//Min -0.810886621475
//Max 0.461182564497
//Number of zeros 0

#ifndef W8_H_
#define W8_H_

#ifndef __SYNTHESIS__
conv2d_4_weight_t w8[6];
#else
conv2d_4_weight_t w8[6] = {-0.384306, 0.461183, 0.311838, 0.338783, 0.128922, -0.810887};
#endif

#endif
