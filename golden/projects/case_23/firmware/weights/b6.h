//Numpy array shape [8]
//Min -1.012017188267
//Max 1.294858055993
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

namespace trigger {

#ifndef __SYNTHESIS__
bn5_bias_t b6[8];
#else
bn5_bias_t b6[8] = {-0.61329, -0.27342, 1.15919, 1.29486, 0.98907, -1.01202, 1.19959, 0.38971};

#endif
}


#endif
