//Numpy array shape [7]
//Min -0.748818755150
//Max 0.262508511543
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
norm4_bias_t b7[7];
#else
norm4_bias_t b7[7] = {0.021073952, 0.262508512, -0.546153843, -0.125298947, -0.319552451, -0.748818755, 0.083464593};

#endif

#endif
