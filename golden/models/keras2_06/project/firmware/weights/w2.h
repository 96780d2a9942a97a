//Numpy array shape [3, 2, 1]
//Min -0.280063271523
//Max 0.696035444736
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
model_default_t w2[6];
#else
model_default_t w2[6] = {0.6960354, 0.0423758, -0.2800633, -0.1753641, 0.4209138, 0.1619670};

#endif

#endif
