//Numpy array shape [5]
//Min -0.013724061660
//Max 0.561217546463
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
dense1_bias_t b3[5];
#else
dense1_bias_t b3[5] = {0.25922, 0.56122, -0.01372, 0.51879, 0.54198};

#endif

#endif
