//Numpy array shape [4]
//Min -0.379776924849
//Max 1.197208166122
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
model_default_t b3[4];
#else
model_default_t b3[4] = {-0.3797769248, 0.7800635099, 1.1972081661, -0.2727657855};

#endif

#endif
