//Numpy array shape [5]
//Min -0.077047139406
//Max 0.898820281029
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
batchno_1_bias_t b2[5];
#else
batchno_1_bias_t b2[5] = {-0.07704714, 0.14320154, 0.21693009, 0.33243793, 0.89882028};

#endif

#endif
