//Numpy array shape [2]
//Min -0.384833335876
//Max 0.586849749088
//Number of zeros 0

#ifndef B9_H_
#define B9_H_

#ifndef __SYNTHESIS__
norm5_bias_t b9[2];
#else
norm5_bias_t b9[2] = {-0.3848333359, 0.5868497491};

#endif

#endif
