//Numpy array shape [4]
//Min -0.722951114178
//Max 0.972721457481
//Number of zeros 0

#ifndef S4_H_
#define S4_H_

#ifndef __SYNTHESIS__
BatchNormalization_scale_t s4[4];
#else
BatchNormalization_scale_t s4[4] = {0.6366708279, -0.7229511142, 0.9727214575, 0.4926945269};

#endif

#endif
