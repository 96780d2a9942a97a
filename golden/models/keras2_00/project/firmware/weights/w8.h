//Numpy array shape [5, 5]
//Min -1.246872425079
//Max 1.381156325340
//Number of zeros 0

#ifndef W8_H_
#define W8_H_

#ifndef __SYNTHESIS__
Dense_weight_t w8[25];
#else
Dense_weight_t w8[25] = {0.308, 0.164, 0.071, 0.987, 0.554, -0.684, -0.525, 0.685, -0.064, -1.247, 1.381, 0.017, -0.225, 0.095, 0.750, -0.584, -0.085, -0.455, 0.074, 0.662, -0.231, 0.701, 0.219, 0.185, -0.043};

#endif

#endif
