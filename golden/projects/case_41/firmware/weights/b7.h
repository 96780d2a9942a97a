//Numpy array shape [9]
//Min -1.914311101439
//Max 2.967917801219
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

namespace trigger {

fc6_bias_t b7[9] = {0.2, -1.2, 1.0, -1.9, 0.1, 1.2, 3.0, 0.7, 2.2};

}


#endif
