//Numpy array shape [5, 4]
//Min -1.644825238247
//Max 1.444371137308
//Number of zeros 3

#ifndef W4_H_
#define W4_H_

#ifndef __SYNTHESIS__
fc3_weight_t w4[20];
#else
fc3_weight_t w4[20] = {0.7426, 0.0000, 1.4444, -0.8604, 0.3699, -1.6448, 0.0000, 0.0000, 0.2940, -0.6193, 0.2677, 0.6533, 0.0299, 0.3166, -0.6294, 0.1406, -0.9530, -0.7222, -0.2075, -0.2333};

#endif

#endif
