//Numpy array shape [5]
//Min -0.567165195942
//Max 0.502006709576
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
dense_1_bias_t b2[5];
#else
dense_1_bias_t b2[5] = {-0.5671652, 0.5020067, -0.2247029, -0.3994471, -0.5223652};
#endif

#endif
