//Numpy array shape [5]
//Min -0.476844350335
//Max 1.311376954721
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[5];
#else
fc3_bias_t b4[5] = {-0.2529352, -0.0478754, 1.3113770, 0.5902710, -0.4768444};

#endif

#endif
