//Numpy array shape [2]
//Min -0.227608501911
//Max 0.238329529762
//Number of zeros 0

#ifndef B9_H_
#define B9_H_

#ifndef __SYNTHESIS__
model_default_t b9[2];
#else
model_default_t b9[2] = {0.2383295298, -0.2276085019};

#endif

#endif
