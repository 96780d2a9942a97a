//Numpy array shape [5]
//Min -2.046310755705
//Max 3.058212938276
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

namespace trigger {

#ifndef __SYNTHESIS__
fc1_bias_t b2[5];
#else
fc1_bias_t b2[5] = {-0.448, -0.424, -0.849, -2.046, 3.058};

#endif
}


#endif
