//Numpy array shape [8]
//Min 0.076835452167
//Max 1.044654413544
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[8];
#else
fc1_bias_t b2[8] = {0.861922105, 1.044654414, 0.273940408, 0.076835452, 0.714647629, 0.177303749, 1.039662634, 0.362750096};

#endif

#endif
