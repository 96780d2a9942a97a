//Numpy array shape [5, 5]
//Min -1.794802941844
//Max 3.149413385387
//Number of zeros 3

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
fc1_weight_t w2[25];
#else
fc1_weight_t w2[25] = {-1.02, -0.39, -0.12, 0.16, -1.06, 0.60, -0.11, 0.09, -0.04, 0.00, -0.00, 0.70, -0.89, 0.07, -0.01, -0.06, -0.38, -0.18, 0.41, -1.79, 0.07, 3.15, 0.00, -0.05, 0.98};

#endif

#endif
