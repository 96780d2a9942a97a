//Numpy array shape [7]
//Min -0.144208014011
//Max 0.570961833000
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
dense1_bias_t b2[7];
#else
dense1_bias_t b2[7] = {0.455210537, 0.172229618, 0.074625328, -0.144208014, -0.087737083, 0.570961833, 0.296455175};

#endif

#endif
