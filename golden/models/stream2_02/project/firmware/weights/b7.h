//Numpy array shape [4]
//Min -0.149392127991
//Max 0.490549743176
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
dense5_bias_t b7[4];
#else
dense5_bias_t b7[4] = {0.2898252904, 0.4905497432, 0.2750890553, -0.1493921280};

#endif

#endif
