//Numpy array shape [1, 1, 3, 3]
//Min -1.326286196709
//Max 1.150738477707
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
Conv2D_weight_t w2[9];
#else
Conv2D_weight_t w2[9] = {0.27356120944, -0.88226008415, 0.50024080276, 0.38104408979, -0.29903396964, 1.15073847771, 0.92842781544, -1.32628619671, 0.11011920124};

#endif

#endif
