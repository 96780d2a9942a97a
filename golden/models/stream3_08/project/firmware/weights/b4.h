//Numpy array shape [2]
//Min -0.262059241533
//Max 0.084129020572
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
conv3_bias_t b4[2];
#else
conv3_bias_t b4[2] = {0, -0};

#endif

#endif
