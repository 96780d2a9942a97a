//Numpy array shape [5]
//Min 0.033811595291
//Max 0.597272574902
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
dense_1_bias_t b2[5];
#else
dense_1_bias_t b2[5] = {0.3263739049, 0.0338115953, 0.5972725749, 0.4635290205, 0.3664430678};
#endif

#endif
