//Numpy array shape [6]
//Min -41.156373987411
//Max 56.715794307014
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

namespace trigger {

#ifndef __SYNTHESIS__
fc1_bias_t b2[6];
#else
fc1_bias_t b2[6] = {30, 57, -19, 23, -41, -23};

#endif
}


#endif
