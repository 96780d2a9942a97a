//Numpy array shape [12]
//Min -1.812500000000
//Max 3.062500000000
//Number of zeros 0

#ifndef T9_H_
#define T9_H_

threshold9_t t9[12] = {3.0625, 0.0625, -0.4375, 0.8125, -0.3750, 1.4375, 2.3750, 0.4375, 0.3750, -1.8125, 0.1250, 0.8125};


#endif
