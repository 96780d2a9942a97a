//Numpy array shape [5]
//Min -0.343027621508
//Max 0.284183114767
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
dense5_bias_t b7[5];
#else
dense5_bias_t b7[5] = {0.0654410720, -0.1808689386, -0.3351029158, -0.3430276215, 0.2841831148};

#endif

#endif
