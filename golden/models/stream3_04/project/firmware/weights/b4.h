//Numpy array shape [3]
//Min -0.027190733701
//Max 0.786498248577
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
conv3_bias_t b4[3];
#else
conv3_bias_t b4[3] = {0.7864982, 0.5071729, -0.0271907};

#endif

#endif
