//Numpy array shape [4]
//Min -0.536957502365
//Max 0.613227665424
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
dense_4_bias_t b6[4];
#else
dense_4_bias_t b6[4] = {0.2996841, -0.5369575, 0.6132277, -0.4577566};
#endif

#endif
