//Numpy array shape [5]
//Min -0.664136714467
//Max 0.654922483677
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[5];
#else
fc5_bias_t b6[5] = {-0.664136714, -0.521248247, 0.609948919, 0.654922484, 0.531882887};

#endif

#endif
