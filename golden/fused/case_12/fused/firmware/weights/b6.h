//Numpy array shape [11]
//Min -3.442136579354
//Max 4.283501682861
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[11];
#else
fc5_bias_t b6[11] = {-1.6, -0.4, 4.3, 0.2, 1.6, 1.8, -0.5, 2.6, 0.3, 1.2, -3.4};

#endif

#endif
