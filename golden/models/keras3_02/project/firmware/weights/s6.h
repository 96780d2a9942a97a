//Numpy array shape [4]
//Min 0.854451715946
//Max 1.508414626122
//Number of zeros 0

#ifndef S6_H_
#define S6_H_

#ifndef __SYNTHESIS__
BatchNormalization_scale_t s6[4];
#else
BatchNormalization_scale_t s6[4] = {0.90928078, 1.50841463, 0.85445172, 0.88824999};

#endif

#endif
