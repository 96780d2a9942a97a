//Numpy array shape [2, 2, 3]
//Min -0.153347104788
//Max 0.900927364826
//Number of zeros 6

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
model_default_t w2[12];
#else
model_default_t w2[12] = {0.000000000, 0.897298872, 0.000000000, -0.000000000, 0.900927365, -0.000000000, -0.000000000, 0.507026196, -0.000000000, -0.153347105, 0.099187374, 0.076286629};

#endif

#endif
