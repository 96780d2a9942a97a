//Numpy array shape [4]
//Min -0.127944946289
//Max 0.522975444794
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
dense_3_bias_t b5[4];
#else
dense_3_bias_t b5[4] = {0.5229754448, 0.1581646353, -0.1279449463, 0.0034611679};

#endif

#endif
