//Numpy array shape [3]
//Min -1.433578610420
//Max 0.561635553837
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
model_default_t b5[3];
#else
model_default_t b5[3] = {-0.0813391805, -1.4335786104, 0.5616355538};
#endif

#endif
