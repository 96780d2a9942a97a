//Numpy array shape [9]
//Min -0.788157522678
//Max 0.382674068213
//Number of zeros 5

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
model_default_t b2[9];
#else
model_default_t b2[9] = {0.3826740682, -0.0000000000, -0.0000000000, -0.0000000000, -0.0000000000, -0.1576223671, -0.7881575227, 0.0000000000, -0.2391514629};

#endif

#endif
