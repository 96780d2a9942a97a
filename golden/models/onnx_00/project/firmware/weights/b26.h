//Numpy array shape [8]
//Min -0.420046508312
//Max 0.526188433170
//Number of zeros 0

#ifndef B26_H_
#define B26_H_

#ifndef __SYNTHESIS__
model_default_t b26[8];
#else
model_default_t b26[8] = {0.0801564381, -0.4200465083, 0.4127474427, 0.1513379812, -0.2400643975, 0.5261884332, -0.1657436639, -0.0667680874};

#endif

#endif
