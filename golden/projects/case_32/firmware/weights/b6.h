//Numpy array shape [9]
//Min -1.785425872520
//Max 2.362378494676
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

namespace trigger {

#ifndef __SYNTHESIS__
fc5_bias_t b6[9];
#else
fc5_bias_t b6[9] = {-0.5, 0.3, 1.7, 1.9, 2.4, -1.8, 0.0, -1.3, 1.5};

#endif
}


#endif
