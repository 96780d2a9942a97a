//Numpy array shape [4]
//Min -0.544409632683
//Max 0.767186820507
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
batchno_2_bias_t b3[4];
#else
batchno_2_bias_t b3[4] = {-0.21697220, 0.76718682, -0.54440963, 0.40608570};
#endif

#endif
