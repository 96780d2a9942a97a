//Numpy array shape [6]
//Min -0.254700332880
//Max 0.660865247250
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
Dense_bias_t b4[6];
#else
Dense_bias_t b4[6] = {-0.25470, 0.62784, 0.20494, 0.66087, 0.43135, -0.17578};

#endif

#endif
