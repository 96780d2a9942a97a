//Numpy array shape [2, 6]
//Min -1.199082255363
//Max 1.647951722145
//Number of zeros 0

#ifndef W7_H_
#define W7_H_

#ifndef __SYNTHESIS__
dense5_weight_t w7[12];
#else
dense5_weight_t w7[12] = {-1.1988696, 1.1288894, 0.2340914, -1.1990823, -0.9898413, 0.1723413, -0.9200948, 1.1657056, 0.6866235, 1.6479517, -0.9444268, -0.2004157};

#endif

#endif
