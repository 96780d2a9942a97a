//Numpy array shape [8]
//Min -0.788157522678
//Max 0.307732015848
//Number of zeros 4

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
model_default_t b2[8];
#else
model_default_t b2[8] = {-0.7881575227, 0.2663199008, -0.2391514629, 0.0000000000, 0.3077320158, -0.0000000000, 0.0000000000, 0.0000000000};

#endif

#endif
