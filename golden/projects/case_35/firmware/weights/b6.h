//Numpy array shape [4]
//Min -0.186871946060
//Max 0.874064235671
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
bn5_bias_t b6[4];
#else
bn5_bias_t b6[4] = {0.594228, -0.186872, 0.874064, 0.091872};

#endif

#endif
