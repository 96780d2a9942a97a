//Numpy array shape [6]
//Min -0.746038854122
//Max 0.189450964332
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
dense_1_bias_t b2[6];
#else
dense_1_bias_t b2[6] = {-0.746038854, 0.059223287, -0.047241990, 0.162573308, 0.189450964, 0.011887471};
#endif

#endif
