//Numpy array shape [4]
//Min -0.282916545868
//Max 0.543520510197
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
Dense_bias_t b8[4];
#else
Dense_bias_t b8[4] = {-0.28292, 0.54352, -0.26755, -0.00428};

#endif

#endif
