//Numpy array shape [5]
//Min -19.885156046783
//Max 8.901304380408
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[5];
#else
fc1_bias_t b2[5] = {2, 5, 9, 5, -20};

#endif

#endif
