//Numpy array shape [8, 4]
//Min -5.097222632510
//Max 2.656338877278
//Number of zeros 3

#ifndef W6_H_
#define W6_H_

fc5_weight_t w6[32] = {-1, -0, -3, 0, 0, -2, -4, 0, 3, -2, 1, 1, 1, 1, -5, 1, -1, 1, 2, 1, 2, -1, 2, 0, -2, 0, 0, -1, 2, -1, -5, -4};


#endif
