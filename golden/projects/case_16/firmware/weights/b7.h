//Numpy array shape [9]
//Min -1.689110995289
//Max 3.330766485430
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

fc6_bias_t b7[9] = {1.5873, 1.5828, 3.3308, 0.8314, 1.1212, -1.6891, 1.4762, 2.7962, -1.3134};


#endif
