//Numpy array shape [6]
//Min -1.816788381408
//Max 1.590578617394
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

fc1_bias_t b2[6] = {1.4946, 1.5906, 0.8008, -1.8168, 0.3601, -0.4133};


#endif
