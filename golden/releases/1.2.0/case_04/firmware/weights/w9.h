//Numpy array shape [1, 1, 2, 3]
//Min -1.016770362854
//Max 0.945683479309
//Number of zeros 0

#ifndef W9_H_
#define W9_H_

#ifndef __SYNTHESIS__
model_default_t w9[6];
#else
model_default_t w9[6] = {0.9456834793, -0.3189045191, -1.0167703629, 0.0254355092, 0.1839130223, 0.6582082510};

#endif

#endif
