//Numpy array shape [3]
//Min 0.082453712821
//Max 0.923314392567
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
model_default_t b2[3];
#else
model_default_t b2[3] = {0.9233143926, 0.4495798945, 0.0824537128};

#endif

#endif
