//Numpy array shape [4]
//Min -0.013807636543
//Max 0.650258071211
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

fc1_bias_t b2[4] = {0.10524090, 0.65025807, 0.20137647, -0.01380764};


#endif
