//Numpy array shape [4]
//Min -0.522237896919
//Max 0.866870462894
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
dense_3_bias_t b5[4];
#else
dense_3_bias_t b5[4] = {-0.52224, -0.25827, 0.86687, 0.22621};
#endif

#endif
