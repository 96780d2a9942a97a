//Numpy array shape [5]
//Min -3.113241395445
//Max 1.361781643580
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[5];
#else
fc5_bias_t b6[5] = {1.339545, 0.676166, -3.113241, 0.915306, 1.361782};

#endif

#endif
