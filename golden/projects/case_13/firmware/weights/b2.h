//Numpy array shape [5]
//Min -0.789138667768
//Max 0.693167093814
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[5];
#else
fc1_bias_t b2[5] = {0.37886, 0.63682, 0.62804, 0.69317, -0.78914};

#endif

#endif
