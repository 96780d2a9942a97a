//Numpy array shape [3]
//Min -0.007923495024
//Max 0.378203183413
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
conv1_bias_t b2[3];
#else
conv1_bias_t b2[3] = {0.3782031834, 0.0972835124, -0.0079234950};

#endif

#endif
