//Numpy array shape [12]
//Min -1.218777574507
//Max 2.249664975797
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

bias5_t b5[12] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};


#endif
