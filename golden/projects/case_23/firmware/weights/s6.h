//Numpy array shape [8]
//Min -0.865164228284
//Max 1.156395055998
//Number of zeros 0

#ifndef S6_H_
#define S6_H_

namespace trigger {

#ifndef __SYNTHESIS__
bn5_scale_t s6[8];
#else
bn5_scale_t s6[8] = {-0.492263, -0.724918, -0.865164, 0.886192, 1.100198, 0.966576, 1.156395, 0.709136};

#endif
}


#endif
