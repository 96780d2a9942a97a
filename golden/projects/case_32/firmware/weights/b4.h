//Numpy array shape [11]
//Min -0.989777424218
//Max 0.919559766086
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

namespace trigger {

#ifndef __SYNTHESIS__
fc3_bias_t b4[11];
#else
fc3_bias_t b4[11] = {0.77, -0.21, -0.99, -0.61, 0.92, 0.01, 0.22, 0.45, 0.32, 0.84, -0.04};

#endif
}


#endif
