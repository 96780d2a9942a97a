//Numpy array shape [3]
//Min -0.547403514385
//Max 0.055816739798
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
norm3_bias_t b5[3];
#else
norm3_bias_t b5[3] = {-0.5474035, 0.0558167, -0.2678339};

#endif

#endif
