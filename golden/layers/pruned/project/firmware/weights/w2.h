//Numpy array shape [2, 2, 2]
//Min -0.153347104788
//Max 0.897298872471
//Number of zeros 5

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
model_default_t w2[8];
#else
model_default_t w2[8] = {0.0236432496, 0.0000000000, -0.0000000000, 0.8972988725, -0.0000000000, -0.1533471048, 0.0000000000, -0.0000000000};

#endif

#endif
