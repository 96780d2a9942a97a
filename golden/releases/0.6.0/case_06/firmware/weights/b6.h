//Numpy array shape [4]
//Min -0.330647379160
//Max 0.504534721375
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
dense_4_bias_t b6[4];
#else
dense_4_bias_t b6[4] = {-0.33064738, 0.50453472, -0.02345915, 0.05866316};
#endif

#endif
