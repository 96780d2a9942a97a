//Numpy array shape [6]
//Min -0.776779259605
//Max 1.185090172847
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

namespace trigger {

fc1_bias_t b2[6] = {0.40216257544, -0.05550929065, -0.77677925960, -0.59828788085, -0.21410142898, 1.18509017285};

}


#endif
