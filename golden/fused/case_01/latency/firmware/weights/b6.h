//Numpy array shape [5]
//Min -0.269254981533
//Max 0.765903759623
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[5];
#else
fc5_bias_t b6[5] = {-0.269255, -0.078636, 0.765904, -0.122038, 0.092549};

#endif

#endif
