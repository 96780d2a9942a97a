//Numpy array shape [3]
//Min 0.255990445614
//Max 0.931984722614
//Number of zeros 0

#ifndef B9_H_
#define B9_H_

#ifndef __SYNTHESIS__
model_default_t b9[3];
#else
model_default_t b9[3] = {0.9319847226, 0.7519243360, 0.2559904456};

#endif

#endif
