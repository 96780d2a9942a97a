//Numpy array shape [7]
//Min 1.007606267929
//Max 2.463431358337
//Number of zeros 0

#ifndef S2_H_
#define S2_H_

#ifndef __SYNTHESIS__
batchno_1_scale_t s2[7];
#else
batchno_1_scale_t s2[7] = {1.260204911, 1.694896817, 1.501611233, 1.554286599, 1.007606268, 1.342432857, 2.463431358};
#endif

#endif
