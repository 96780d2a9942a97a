//Numpy array shape [4]
//Min -0.850126624107
//Max 1.033131361008
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
batchno_2_bias_t b3[4];
#else
batchno_2_bias_t b3[4] = {-0.85012662, 1.03313136, 0.56932288, 0.37563574};
#endif

#endif
