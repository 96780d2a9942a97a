//Numpy array shape [3, 6]
//Min -1.819196741766
//Max 3.647306022611
//Number of zeros 3

#ifndef W2_H_
#define W2_H_

namespace trigger {

#ifndef __SYNTHESIS__
fc1_weight_t w2[18];
#else
fc1_weight_t w2[18] = {1, -1, 1, -1, 0, 0, -2, -1, 2, -2, 4, 0, 1, -1, -0, -0, -1, 1};

#endif
}


#endif
