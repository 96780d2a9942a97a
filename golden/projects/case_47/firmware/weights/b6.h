//Numpy array shape [5]
//Min -5.893921051879
//Max 2.412873072899
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
bn5_bias_t b6[5];
#else
bn5_bias_t b6[5] = {-1.2, -4.0, -1.8, 2.4, -5.9};

#endif

#endif
