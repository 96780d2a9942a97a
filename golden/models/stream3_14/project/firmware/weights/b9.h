//Numpy array shape [8]
//Min -0.671170890331
//Max 0.562144994736
//Number of zeros 0

#ifndef B9_H_
#define B9_H_

#ifndef __SYNTHESIS__
model_default_t b9[8];
#else
model_default_t b9[8] = {0.263672739267, -0.027996430174, -0.206653535366, -0.051905594766, -0.671170890331, -0.137565717101, 0.547174334526, 0.562144994736};

#endif

#endif
