//Numpy array shape [9]
//Min -1.841335135100
//Max 2.626453922312
//Number of zeros 0

#ifndef S6_H_
#define S6_H_

bn5_scale_t s6[9] = {-1.31, 2.30, 2.14, 2.63, 1.92, -1.56, -1.53, 0.88, -1.84};


#endif
