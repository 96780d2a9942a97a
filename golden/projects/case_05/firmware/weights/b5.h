//Numpy array shape [5]
//Min -1.265088787877
//Max 1.580104918100
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

namespace trigger {

#ifndef __SYNTHESIS__
bias5_t b5[5];
#else
bias5_t b5[5] = {0, 0, 0, 0, 0};

#endif
}


#endif
