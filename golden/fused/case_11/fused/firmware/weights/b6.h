//Numpy array shape [7]
//Min -1.774668317783
//Max 2.574822054827
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[7];
#else
fc5_bias_t b6[7] = {0.24975, 1.82798, -0.76000, -1.77467, 1.24714, 2.57482, -0.21660};

#endif

#endif
