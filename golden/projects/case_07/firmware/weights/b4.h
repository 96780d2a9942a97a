//Numpy array shape [11]
//Min -4.604939446607
//Max 7.393818786489
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[11];
#else
fc3_bias_t b4[11] = {-4.604939, 3.946622, 0.632023, -2.712731, 5.418158, -1.900285, 7.393819, -1.383674, -1.213291, 2.416443, -1.230851};

#endif

#endif
