//Numpy array shape [4]
//Min -1024.000000000000
//Max 1024.000000000000
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
exponent_type2 w2[24];
#else
exponent_type2 w2[24] = {{1, 3}, {1, 1}, {1, 10}, {0, 10}, {1, -8}, {0, 6}, {1, 2}, {1, -7}, {1, -10}, {1, 3}, {0, -9}, {0, 1}, {0, -4}, {0, -1}, {1, -5}, {0, 0}, {1, 8}, {0, 1}, {0, -3}, {0, -11}, {0, 5}, {0, 3}, {0, -2}, {0, 7}};
#endif

#endif
