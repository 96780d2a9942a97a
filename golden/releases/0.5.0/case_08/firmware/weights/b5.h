//Numpy array shape [4]
//Min 0.100834839046
//Max 0.685702681541
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
dense_4_bias_t b5[4];
#else
dense_4_bias_t b5[4] = {0.10083484, 0.68570268, 0.46884307, 0.31223530};
#endif

#endif
