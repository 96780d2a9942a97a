//Numpy array shape [6]
//Min -0.344751030207
//Max 0.477975547314
//Number of zeros 0

#ifndef B9_H_
#define B9_H_

#ifndef __SYNTHESIS__
Dense_bias_t b9[6];
#else
Dense_bias_t b9[6] = {0.00037289, -0.32793680, -0.34475103, -0.03873859, -0.06413005, 0.47797555};

#endif

#endif
