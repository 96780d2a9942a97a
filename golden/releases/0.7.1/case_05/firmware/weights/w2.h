//Numpy array shape [4]
//Min -64.000000000000
//Max 256.000000000000
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
exponent_weight2_t w2[24];
#else
exponent_weight2_t w2[24] = {{0, 0}, {1, -9}, {1, -3}, {1, 8}, {1, 7}, {0, -7}, {1, 1}, {1, 7}, {0, 5}, {0, 0}, {1, -1}, {1, 0}, {0, 6}, {0, -10}, {0, -1}, {1, -9}, {1, 7}, {0, 6}, {1, -11}, {1, -1}, {1, -7}, {0, -1}, {1, -8}, {0, -2}};
#endif

#endif
