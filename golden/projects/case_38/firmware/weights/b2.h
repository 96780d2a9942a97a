//Numpy array shape [5]
//Min -1.823326938983
//Max 0.499736365330
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[5];
#else
fc1_bias_t b2[5] = {-1.8233269, 0.4997364, -0.9804339, -0.4300871, -0.8855512};

#endif

#endif
