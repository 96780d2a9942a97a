//Numpy array shape [3]
//Min 0.000000000000
//Max 0.082453712821
//Number of zeros 2

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
model_default_t b2[3];
#else
model_default_t b2[3] = {0.000000000, 0.000000000, 0.082453713};

#endif

#endif
