//Numpy array shape [5]
//Min -7.426815597405
//Max 8.134058311944
//Number of zeros 0

#ifndef S6_H_
#define S6_H_

#ifndef __SYNTHESIS__
bn5_scale_t s6[5];
#else
bn5_scale_t s6[5] = {2.9958, 7.3888, 5.5232, -7.4268, 8.1341};

#endif

#endif
