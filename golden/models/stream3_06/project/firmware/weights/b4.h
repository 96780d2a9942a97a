//Numpy array shape [4]
//Min 0.292835086584
//Max 0.430283159018
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
bias_default_t b4[4];
#else
bias_default_t b4[4] = {0.292835, 0.430283, 0.407594, 0.372323};

#endif

#endif
