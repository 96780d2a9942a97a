//Numpy array shape [5]
//Min -829.791707066058
//Max 1380.058305148323
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

fc3_bias_t b4[5] = {1380, -830, 1311, -178, -739};


#endif
