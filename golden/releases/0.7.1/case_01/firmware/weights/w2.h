//Numpy array shape [4, 4]
//Min -0.862609028816
//Max 1.266402125359
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
dense_1_weight_t w2[16];
#else
dense_1_weight_t w2[16] = {-0.388133, 1.266402, -0.456937, 0.342655, -0.586354, -0.397537, 0.291699, -0.862609, 0.529943, 0.220504, 0.187473, 0.604013, 0.438350, 0.487183, 1.129240, -0.512807};
#endif

#endif
