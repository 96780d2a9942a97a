//Numpy array shape [6]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 6

#ifndef B23_H_
#define B23_H_

#ifndef __SYNTHESIS__
model_default_t b23[6];
#else
model_default_t b23[6] = {0.0000000000, 0.0000000000, 0.0000000000, 0.0000000000, 0.0000000000, 0.0000000000};

#endif

#endif
