//Numpy array shape [4]
//Min -2.804750058599
//Max 1.791865040719
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[4];
#else
fc3_bias_t b4[4] = {-2.8047501, -0.6664761, -1.3063204, 1.7918650};

#endif

#endif
