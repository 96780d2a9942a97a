//Numpy array shape [4]
//Min -0.651774585247
//Max 0.558336853981
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
dense_4_bias_t b5[4];
#else
dense_4_bias_t b5[4] = {0.5583369, 0.2955413, -0.6517746, 0.0671313};
#endif

#endif
