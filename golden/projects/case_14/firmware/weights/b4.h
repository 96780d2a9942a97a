//Numpy array shape [6]
//Min -0.814300311009
//Max 1.659410587469
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

namespace trigger {

#ifndef __SYNTHESIS__
fc3_bias_t b4[6];
#else
fc3_bias_t b4[6] = {1.6594106, -0.7984184, 0.8399657, 0.2680333, -0.8143003, 0.4330586};

#endif
}


#endif
