//Numpy array shape [4]
//Min -0.588134765625
//Max 0.680741667747
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
batchno_2_bias_t b3[4];
#else
batchno_2_bias_t b3[4] = {0.68074167, -0.58813477, 0.56305456, -0.55144989};

#endif

#endif
