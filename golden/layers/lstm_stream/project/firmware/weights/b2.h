//Numpy array shape [12]
//Min -0.711994230747
//Max 0.904058516026
//Number of zeros 4

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
model_default_t b2[12];
#else
model_default_t b2[12] = {-0.000000000, -0.000000000, 0.000000000, 0.141129196, -0.682889938, 0.904058516, -0.691292763, 0.020606499, -0.711994231, 0.434743464, -0.447373986, -0.000000000};

#endif

#endif
