//Numpy array shape [4, 4]
//Min -2.343201875687
//Max 2.831630706787
//Number of zeros 0

#ifndef W5_H_
#define W5_H_

#ifndef __SYNTHESIS__
dense_4_weight_t w5[16];
#else
dense_4_weight_t w5[16] = {-0.954185, -0.764028, -2.343202, 0.540160, 0.473660, 2.831631, -0.028480, 1.291458, -1.315469, 0.581034, -0.145185, -0.017489, -0.742848, -0.061024, 1.142277, -0.320386};
#endif

#endif
