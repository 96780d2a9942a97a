//Numpy array shape [4]
//Min -0.683646857738
//Max 0.734778225422
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
dense_4_bias_t b6[4];
#else
dense_4_bias_t b6[4] = {0.734778, -0.683647, -0.149195, -0.240773};

#endif

#endif
