//Numpy array shape [6, 7]
//Min -1.000000000000
//Max 1.000000000000
//Number of zeros 15

#ifndef W5_H_
#define W5_H_

namespace trigger {

weight5_t w5[42] = {1, -1, -1, 1, -1, 1, 0, 0, 1, -1, 1, -1, 0, 1, -1, 1, 1, 0, -1, 0, 0, 1, 1, -1, 0, 0, 0, 0, 1, 0, -1, 0, 1, 0, 0, -1, 1, 1, -1, 0, -1, 1};

}


#endif
