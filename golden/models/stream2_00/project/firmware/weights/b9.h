//Numpy array shape [3]
//Min -0.118950515985
//Max 0.358338266611
//Number of zeros 0

#ifndef B9_H_
#define B9_H_

#ifndef __SYNTHESIS__
qconv6_bias_t b9[3];
#else
qconv6_bias_t b9[3] = {-0.1095952, -0.1189505, 0.3583383};

#endif

#endif
