//Numpy array shape [3, 2, 2]
//Min -1.213772296906
//Max 1.046112775803
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
conv1d_1_weight_t w2[12];
#else
conv1d_1_weight_t w2[12] = {1.0461, -1.2138, 0.5351, 0.7000, 0.8808, 0.7524, -0.6707, -0.5960, 0.3708, -0.3421, -0.7325, -0.2852};
#endif

#endif
