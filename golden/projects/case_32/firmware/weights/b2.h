//Numpy array shape [8]
//Min -1.166807078169
//Max 0.654260990102
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

namespace trigger {

#ifndef __SYNTHESIS__
fc1_bias_t b2[8];
#else
fc1_bias_t b2[8] = {0.537, -0.224, 0.345, -1.167, 0.654, -0.926, -0.710, -0.669};

#endif
}


#endif
