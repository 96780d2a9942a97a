//Numpy array shape [2, 2, 3, 1]
//Min -0.602742910385
//Max 0.366857022047
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
depthwise1_weight_t w2[12];
#else
depthwise1_weight_t w2[12] = {0.25857016444, -0.02240490168, 0.36188539863, -0.60274291039, -0.05307636783, 0.31929361820, 0.05918988585, -0.32466658950, -0.34283635020, 0.36685702205, 0.30752858520, -0.24682669342};

#endif

#endif
