//Numpy array shape [3]
//Min 0.650520145893
//Max 1.536476135254
//Number of zeros 0

#ifndef S5_H_
#define S5_H_

#ifndef __SYNTHESIS__
norm3_scale_t s5[3];
#else
norm3_scale_t s5[3] = {1.5029935, 0.6505201, 1.5364761};

#endif

#endif
