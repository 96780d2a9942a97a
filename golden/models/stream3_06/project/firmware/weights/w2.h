//Numpy array shape [1, 1, 2]
//Min -3.350327014923
//Max 0.605678081512
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
model_default_t w2[2];
#else
model_default_t w2[2] = {-3.350327015, 0.605678082};

#endif

#endif
