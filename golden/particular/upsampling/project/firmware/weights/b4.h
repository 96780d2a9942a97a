//Numpy array shape [2]
//Min -0.508895456791
//Max 0.537033975124
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
model_default_t b4[2];
#else
model_default_t b4[2] = {-0.5088954568, 0.5370339751};

#endif

#endif
