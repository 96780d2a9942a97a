//Numpy array shape [6]
//Min -1.383829139744
//Max 1.593243938598
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

bn3_bias_t b4[6] = {0.8730, -1.3838, -0.6719, 0.0888, 1.5932, 0.3650};


#endif
