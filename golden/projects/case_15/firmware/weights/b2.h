//Numpy array shape [5]
//Min -0.131362174836
//Max 1.108729733700
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
bn1_bias_t b2[5];
#else
bn1_bias_t b2[5] = {1.1087, 0.8981, 0.1926, -0.1314, 0.8609};

#endif

#endif
