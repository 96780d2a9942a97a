//Numpy array shape [4]
//Min -0.348535331548
//Max 1.314212149414
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

fc5_bias_t b6[4] = {-0.34854, -0.27083, 1.31421, 0.11534};


#endif
