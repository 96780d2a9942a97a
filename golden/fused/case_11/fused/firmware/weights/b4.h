//Numpy array shape [6]
//Min -0.547256603220
//Max 1.530537197623
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[6];
#else
fc3_bias_t b4[6] = {1.53053720, 0.19277210, 0.46219884, -0.54725660, -0.02539032, 0.13608614};

#endif

#endif
