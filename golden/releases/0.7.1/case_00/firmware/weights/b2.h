//Numpy array shape [6]
//Min -0.520115315914
//Max 0.541121304035
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
dense_1_bias_t b2[6];
#else
dense_1_bias_t b2[6] = {-0.27419, 0.54112, -0.52012, -0.01823, -0.37821, 0.49946};
#endif

#endif
