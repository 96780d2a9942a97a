//Numpy array shape [9]
//Min -1.450497605256
//Max 1.444162786132
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

bn5_bias_t b6[9] = {1.444, 0.210, -1.450, 1.000, -1.101, -1.099, 0.427, -0.031, -0.354};


#endif
