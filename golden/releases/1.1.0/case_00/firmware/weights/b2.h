//Numpy array shape [5]
//Min -0.010463396087
//Max 0.290162056684
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
dense_1_bias_t b2[5];
#else
dense_1_bias_t b2[5] = {0.19913243, 0.29016206, 0.19855952, 0.10791750, -0.01046340};

#endif

#endif
