//Numpy array shape [6]
//Min -5.769597814688
//Max -0.073090232954
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

fc1_bias_t b2[6] = {-2.606, -0.073, -1.863, -2.192, -2.076, -5.770};


#endif
