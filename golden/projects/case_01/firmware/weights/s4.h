//Numpy array shape [6]
//Min -2.848098916633
//Max 2.989241457947
//Number of zeros 0

#ifndef S4_H_
#define S4_H_

bn3_scale_t s4[6] = {2.778755, 1.687897, -2.848099, -1.913692, 1.736000, 2.989241};


#endif
