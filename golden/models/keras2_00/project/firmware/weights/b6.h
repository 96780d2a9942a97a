//Numpy array shape [5]
//Min -0.274364292622
//Max 0.249860078096
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
norm3_bias_t b6[5];
#else
norm3_bias_t b6[5] = {-0.274364293, -0.145202011, -0.030829020, 0.014762938, 0.249860078};

#endif

#endif
