//Numpy array shape [4]
//Min -0.436244338751
//Max 0.671138405800
//Number of zeros 1

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
model_default_t b2[4];
#else
model_default_t b2[4] = {0.671138406, -0.436244339, -0.000000000, 0.278662771};

#endif

#endif
