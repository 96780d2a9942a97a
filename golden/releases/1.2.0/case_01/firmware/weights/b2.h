//Numpy array shape [5]
//Min -0.371294975281
//Max 0.727505445480
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
batchno_1_bias_t b2[5];
#else
batchno_1_bias_t b2[5] = {0.27162781, 0.72750545, 0.37832797, -0.07127911, -0.37129498};

#endif

#endif
