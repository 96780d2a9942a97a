//Numpy array shape [6]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 6

#ifndef B2_H_
#define B2_H_

bias2_t b2[6] = {0, 0, 0, 0, 0, 0};


#endif
