//Numpy array shape [5]
//Min -0.290367811918
//Max 1.090805053711
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
batchno_1_bias_t b2[5];
#else
batchno_1_bias_t b2[5] = {0.13369626, 0.11391465, -0.29036781, 1.09080505, -0.16501957};
#endif

#endif
