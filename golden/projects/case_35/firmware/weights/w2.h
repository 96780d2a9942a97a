//Numpy array shape [4, 5]
//Min -16.947680078813
//Max 8.241395038497
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
fc1_weight_t w2[20];
#else
fc1_weight_t w2[20] = {8, 1, 1, 5, -7, -7, -1, -4, -0, -7, -0, -1, 5, 0, -5, -0, -17, 0, -3, 3};

#endif

#endif
