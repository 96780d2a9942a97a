//Numpy array shape [16]
//Min -0.954764544964
//Max 0.914588749409
//Number of zeros 8

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
cell_bias_t b2[16];
#else
cell_bias_t b2[16] = {-0.00000, 0.43474, -0.00000, -0.73173, -0.00000, -0.00000, -0.00000, 0.00000, -0.09792, 0.91459, 0.90830, 0.00000, 0.34318, 0.69005, 0.00000, -0.95476};

#endif

#endif
