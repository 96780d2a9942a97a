//Numpy array shape [3]
//Min -0.401728689671
//Max 0.116924196482
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
model_default_t b5[3];
#else
model_default_t b5[3] = {0.1169241965, -0.4017286897, -0.3210632205};
#endif

#endif
