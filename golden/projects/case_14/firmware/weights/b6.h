//Numpy array shape [9]
//Min -1.288644214744
//Max 0.673721240217
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

namespace trigger {

#ifndef __SYNTHESIS__
fc5_bias_t b6[9];
#else
fc5_bias_t b6[9] = {-1.3, -0.8, -0.9, -0.3, 0.7, 0.1, -1.2, 0.3, -0.9};

#endif
}


#endif
