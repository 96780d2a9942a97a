//Numpy array shape [4]
//Min -0.236246541142
//Max 0.548149526119
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
dense4_bias_t b6[4];
#else
dense4_bias_t b6[4] = {-0.236246541142, 0.548149526119, -0.061409112066, 0.078249834478};

#endif

#endif
