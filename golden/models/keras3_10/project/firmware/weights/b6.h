//Numpy array shape [2]
//Min -0.194348931313
//Max 0.373097181320
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
model_default_t b6[2];
#else
model_default_t b6[2] = {0.3730971813, -0.1943489313};

#endif

#endif
