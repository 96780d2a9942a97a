//Numpy array shape [9]
//Min -1.901364689661
//Max 1.328677086191
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[9];
#else
fc1_bias_t b2[9] = {1.3286771, 0.4888894, 0.6131831, -0.8009892, 0.6289516, -1.9013647, -0.1268774, 0.5906444, 0.5408300};

#endif

#endif
