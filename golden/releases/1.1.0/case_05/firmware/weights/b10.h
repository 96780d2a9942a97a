//Numpy array shape [4]
//Min -0.225474715233
//Max 0.445713222027
//Number of zeros 0

#ifndef B10_H_
#define B10_H_

#ifndef __SYNTHESIS__
dense_7_bias_t b10[4];
#else
dense_7_bias_t b10[4] = {0.39029586, -0.22547472, 0.44571322, 0.30117774};

#endif

#endif
