//Numpy array shape [6]
//Min -4.976899597312
//Max 4.501920194654
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[6];
#else
fc3_bias_t b4[6] = {-1.4965, 4.5019, -1.4131, 4.2519, -1.2023, -4.9769};

#endif

#endif
