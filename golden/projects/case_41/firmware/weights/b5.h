//Numpy array shape [7]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

namespace trigger {

bias5_t b5[7] = {0, 0, 0, 0, 0, 0, 0};

}


#endif
