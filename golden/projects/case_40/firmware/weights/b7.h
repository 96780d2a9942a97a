//Numpy array shape [11]
//Min -2.836520489273
//Max 2.695602244664
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
fc6_bias_t b7[11];
#else
fc6_bias_t b7[11] = {0.800953133, 2.695602245, -1.302368363, -2.055130058, -0.133906440, 0.949845001, 0.958454262, -2.836520489, -0.539261681, -1.940909324, 0.003757085};

#endif

#endif
