//Numpy array shape [3, 2, 2]
//Min -1.030141949654
//Max 0.982869625092
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
conv1d_1_weight_t w2[12];
#else
conv1d_1_weight_t w2[12] = {-1.00374, -0.63671, -1.03014, -0.21018, 0.98287, 0.03835, 0.11321, -0.18584, 0.17485, -0.40749, -0.21859, 0.94818};
#endif

#endif
