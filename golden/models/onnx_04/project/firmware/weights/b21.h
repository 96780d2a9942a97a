//Numpy array shape [6]
//Min -0.417887210846
//Max 0.465327978134
//Number of zeros 0

#ifndef B21_H_
#define B21_H_

#ifndef __SYNTHESIS__
bn_add_0_bias_t b21[6];
#else
bn_add_0_bias_t b21[6] = {0.2042859197, -0.4178872108, 0.4653279781, -0.0382491760, 0.0517028868, 0.0305363648};

#endif

#endif
