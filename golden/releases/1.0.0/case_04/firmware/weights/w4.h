//Numpy array shape [1, 2, 2]
//Min -1.312414884567
//Max 0.260108143091
//Number of zeros 0

#ifndef W4_H_
#define W4_H_

#ifndef __SYNTHESIS__
conv1d_1_weight_t w4[4];
#else
conv1d_1_weight_t w4[4] = {-0.0287878, -0.6128402, -1.3124149, 0.2601081};

#endif

#endif
