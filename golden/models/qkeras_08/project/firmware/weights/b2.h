//Numpy array shape [4]
//Min -0.053393613547
//Max 0.557582199574
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
qconv1_bias_t b2[4];
#else
qconv1_bias_t b2[4] = {-0.0404064, -0.0533936, 0.5575822, 0.1212018};

#endif

#endif
