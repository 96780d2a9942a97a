//Numpy array shape [4]
//Min 0.000000000000
//Max 0.639253437519
//Number of zeros 3

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
model_default_t b2[4];
#else
model_default_t b2[4] = {-0.0000000000, 0.6392534375, 0.0000000000, 0.0000000000};

#endif

#endif
