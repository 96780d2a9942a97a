//Numpy array shape [2]
//Min 0.074625328183
//Max 0.172229617834
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
model_default_t b2[2];
#else
model_default_t b2[2] = {0.172229617834, 0.074625328183};

#endif

#endif
