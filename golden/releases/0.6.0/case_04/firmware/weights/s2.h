//Numpy array shape [5]
//Min 1.163973212242
//Max 1.482549071312
//Number of zeros 0

#ifndef S2_H_
#define S2_H_

#ifndef __SYNTHESIS__
batchno_1_scale_t s2[5];
#else
batchno_1_scale_t s2[5] = {1.28743, 1.43592, 1.48255, 1.16397, 1.46462};
#endif

#endif
