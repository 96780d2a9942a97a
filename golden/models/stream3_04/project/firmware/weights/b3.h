//Numpy array shape [3]
//Min -0.073964759707
//Max 0.428110331297
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
conv2_bias_t b3[3];
#else
conv2_bias_t b3[3] = {-0.0740, 0.3562, 0.4281};

#endif

#endif
