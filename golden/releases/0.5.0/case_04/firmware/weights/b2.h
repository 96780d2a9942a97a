//Numpy array shape [5]
//Min -0.395790845156
//Max 0.398656725883
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
dense_1_bias_t b2[5];
#else
dense_1_bias_t b2[5] = {0.398656726, -0.079145625, -0.288115591, 0.088627614, -0.395790845};
#endif

#endif
