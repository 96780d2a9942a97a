//Numpy array shape [3]
//Min 0.104353360832
//Max 0.256382107735
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
conv3_bias_t b5[3];
#else
conv3_bias_t b5[3] = {0.186428472, 0.104353361, 0.256382108};

#endif

#endif
