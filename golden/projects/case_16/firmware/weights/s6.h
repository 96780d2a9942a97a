//Numpy array shape [12]
//Min -0.521673940897
//Max 0.611123105657
//Number of zeros 0

#ifndef S6_H_
#define S6_H_

bn5_scale_t s6[12] = {0.551, 0.421, 0.245, -0.349, 0.579, 0.459, -0.522, 0.611, -0.361, -0.446, -0.288, 0.229};


#endif
