//Numpy array shape [9]
//Min 0.000000000000
//Max 0.000000000000
//Number of zeros 9

#ifndef B2_H_
#define B2_H_

namespace trigger {

#ifndef __SYNTHESIS__
bias2_t b2[9];
#else
bias2_t b2[9] = {0, 0, 0, 0, 0, 0, 0, 0, 0};

#endif
}


#endif
