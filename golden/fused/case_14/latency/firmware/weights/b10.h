//Numpy array shape [12]
//Min -1.532050370610
//Max 2.235830489426
//Number of zeros 0

#ifndef B10_H_
#define B10_H_

#ifndef __SYNTHESIS__
fc9_bias_t b10[12];
#else
fc9_bias_t b10[12] = {0.8508, -0.8093, -0.7860, 0.2356, 0.1052, -1.5321, -0.3482, 0.5171, 1.9811, 0.2100, 2.0042, 2.2358};

#endif

#endif
