//Numpy array shape [8]
//Min -2.463233098079
//Max 1.361260569942
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

namespace trigger {

#ifndef __SYNTHESIS__
fc3_bias_t b4[8];
#else
fc3_bias_t b4[8] = {-0.9732, 0.3607, 1.3613, -0.8269, -2.4632, 0.3689, -1.7120, -0.1248};

#endif
}


#endif
