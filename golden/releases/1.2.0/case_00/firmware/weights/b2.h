//Numpy array shape [5]
//Min -0.367989510298
//Max 0.068126767874
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
dense_1_bias_t b2[5];
#else
dense_1_bias_t b2[5] = {-0.039036981761, -0.174029320478, -0.367989510298, -0.161090821028, 0.068126767874};

#endif

#endif
