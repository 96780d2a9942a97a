//Numpy array shape [1, 3, 3]
//Min -1.195863008499
//Max 1.078254938126
//Number of zeros 0

#ifndef W7_H_
#define W7_H_

#ifndef __SYNTHESIS__
conv1d_2_weight_t w7[9];
#else
conv1d_2_weight_t w7[9] = {-1.19586301, -0.32580182, -0.42375937, 0.49677399, -0.49049312, -0.22164178, 1.07825494, 0.56010067, 0.08762266};
#endif

#endif
