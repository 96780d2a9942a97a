//Numpy array shape [1, 3, 3]
//Min -0.707538962364
//Max 1.145583033562
//Number of zeros 0

#ifndef W7_H_
#define W7_H_

#ifndef __SYNTHESIS__
conv1d_2_weight_t w7[9];
#else
conv1d_2_weight_t w7[9] = {0.13342, 0.76958, -0.63443, 0.34827, 1.14558, 0.78593, -0.57114, 0.16042, -0.70754};
#endif

#endif
