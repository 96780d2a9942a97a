//Numpy array shape [6]
//Min -0.408722043037
//Max 0.512392640114
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
dense5_bias_t b8[6];
#else
dense5_bias_t b8[6] = {0.474226177, 0.330495536, -0.015392553, -0.408722043, -0.034832101, 0.512392640};

#endif

#endif
