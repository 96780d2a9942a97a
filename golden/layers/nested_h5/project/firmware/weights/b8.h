//Numpy array shape [5]
//Min -0.788157522678
//Max 0.450587868690
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
model_default_t b8[5];
#else
model_default_t b8[5] = {-0.7881575227, 0.2663199008, -0.2391514629, 0.4505878687, 0.3077320158};

#endif

#endif
