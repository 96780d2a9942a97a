//Numpy array shape [8]
//Min -0.406208234606
//Max 0.490771489685
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[8];
#else
fc1_bias_t b2[8] = {0.290579365, -0.332061959, -0.100987140, -0.383139228, -0.017683622, -0.406208235, -0.098469034, 0.490771490};

#endif

#endif
