//Numpy array shape [4]
//Min -0.219001457095
//Max 0.818416178226
//Number of zeros 0

#ifndef B9_H_
#define B9_H_

#ifndef __SYNTHESIS__
dense_7_bias_t b9[4];
#else
dense_7_bias_t b9[4] = {0.673300922, -0.219001457, 0.818416178, 0.242652535};
#endif

#endif
