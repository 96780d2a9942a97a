//Numpy array shape [4, 2]
//Min -0.960331737995
//Max 0.769043087959
//Number of zeros 3

#ifndef W3_H_
#define W3_H_

#ifndef __SYNTHESIS__
model_default_t w3[8];
#else
model_default_t w3[8] = {-0.9603317380, -0.0000000000, -0.0000000000, -0.1706996709, -0.0735199302, 0.7690430880, -0.0000000000, -0.9570722580};

#endif

#endif
