//Numpy array shape [5]
//Min 1.467705488205
//Max 2.233489036560
//Number of zeros 0

#ifndef S2_H_
#define S2_H_

#ifndef __SYNTHESIS__
batchno_1_scale_t s2[5];
#else
batchno_1_scale_t s2[5] = {1.6905195, 1.9176956, 1.4677055, 1.6991905, 2.2334890};

#endif

#endif
