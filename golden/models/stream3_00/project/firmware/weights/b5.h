//Numpy array shape [4]
//Min 0.140386581421
//Max 0.334625363350
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
Conv2D_bias_t b5[4];
#else
Conv2D_bias_t b5[4] = {0.143225610, 0.334625363, 0.140386581, 0.178870335};

#endif

#endif
