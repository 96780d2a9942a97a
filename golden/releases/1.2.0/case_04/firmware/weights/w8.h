//Numpy array shape [2, 2, 2, 1]
//Min -0.751934051514
//Max 0.744856715202
//Number of zeros 0

#ifndef W8_H_
#define W8_H_

#ifndef __SYNTHESIS__
model_default_t w8[8];
#else
model_default_t w8[8] = {0.2153259814, -0.4750053883, -0.5966216922, -0.3021700382, -0.5099191666, 0.0358349942, 0.7448567152, -0.7519340515};

#endif

#endif
