//Numpy array shape [2, 2, 2, 2]
//Min -1.293821692467
//Max 0.314772009850
//Number of zeros 0

#ifndef W3_H_
#define W3_H_

#ifndef __SYNTHESIS__
conv2d_2_weight_t w3[16];
#else
conv2d_2_weight_t w3[16] = {0.162768, -0.779891, -0.250975, 0.290608, 0.313676, -0.540810, -0.301674, -0.511331, -0.020767, -1.293822, 0.314772, 0.065991, -0.144177, 0.159144, -0.987709, -0.474309};
#endif

#endif
