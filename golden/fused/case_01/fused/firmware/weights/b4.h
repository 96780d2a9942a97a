//Numpy array shape [10]
//Min -1.622695188524
//Max 1.601803791644
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[10];
#else
fc3_bias_t b4[10] = {-0.59161, 1.28378, 1.41548, 0.40316, 1.11119, 0.64949, 0.61012, -1.62270, -0.64097, 1.60180};

#endif

#endif
