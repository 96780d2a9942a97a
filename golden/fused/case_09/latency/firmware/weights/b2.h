//Numpy array shape [7]
//Min -0.358696622308
//Max 1.715671734631
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[7];
#else
fc1_bias_t b2[7] = {0.0649, 0.3576, -0.2549, 0.5755, 0.1633, -0.3587, 1.7157};

#endif

#endif
