//Numpy array shape [4]
//Min -0.143244370818
//Max 0.368764907122
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
Conv2D_bias_t b2[4];
#else
Conv2D_bias_t b2[4] = {-0.143244371, 0.325673163, 0.176033959, 0.368764907};

#endif

#endif
