//Numpy array shape [5]
//Min -1.247651440372
//Max 1.420374994884
//Number of zeros 0

#ifndef S2_H_
#define S2_H_

#ifndef __SYNTHESIS__
bn1_scale_t s2[5];
#else
bn1_scale_t s2[5] = {1.420, -1.248, 0.712, 0.875, 1.006};

#endif

#endif
