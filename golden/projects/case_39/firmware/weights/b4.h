//Numpy array shape [6]
//Min -1.150172147271
//Max 1.401841424842
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[6];
#else
fc3_bias_t b4[6] = {1.4018414, -1.1483344, -1.1501721, 0.2415887, 0.2291244, 0.9165181};

#endif

#endif
