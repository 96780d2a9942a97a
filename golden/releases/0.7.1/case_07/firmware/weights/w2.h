//Numpy array shape [3, 2, 2]
//Min -0.570346474648
//Max 0.680050551891
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
conv1d_1_weight_t w2[12];
#else
conv1d_1_weight_t w2[12] = {0.010925479, 0.329785287, -0.504213929, -0.319452614, 0.680050552, 0.118868977, 0.335788429, 0.308639824, -0.570346475, 0.017575059, -0.316141784, 0.564915001};
#endif

#endif
