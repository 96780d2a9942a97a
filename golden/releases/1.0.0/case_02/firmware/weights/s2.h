//Numpy array shape [5]
//Min 0.896217644215
//Max 1.938659787178
//Number of zeros 0

#ifndef S2_H_
#define S2_H_

#ifndef __SYNTHESIS__
batchno_1_scale_t s2[5];
#else
batchno_1_scale_t s2[5] = {0.896218, 1.938660, 1.640860, 1.095363, 1.878154};

#endif

#endif
