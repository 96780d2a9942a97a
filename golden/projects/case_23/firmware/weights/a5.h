//Numpy array shape [8]
//Min -0.311433915924
//Max 1.060308920245
//Number of zeros 0

#ifndef A5_H_
#define A5_H_

namespace trigger {

#ifndef __SYNTHESIS__
act4_param_t a5[8];
#else
act4_param_t a5[8] = {-0.113097, 1.060309, -0.245862, 0.089786, 0.216224, 0.769988, 0.057704, -0.311434};

#endif
}


#endif
