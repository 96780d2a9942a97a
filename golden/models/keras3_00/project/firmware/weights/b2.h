//Numpy array shape [7]
//Min -0.420046508312
//Max 0.526188433170
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
dense1_bias_t b2[7];
#else
dense1_bias_t b2[7] = {0.0858813077, 0.0801564381, -0.4200465083, 0.4127474427, 0.1513379812, -0.2400643975, 0.5261884332};

#endif

#endif
