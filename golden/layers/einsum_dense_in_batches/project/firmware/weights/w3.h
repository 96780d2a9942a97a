//Numpy array shape [1, 2, 3]
//Min -0.616767466068
//Max 0.604728341103
//Number of zeros 2

#ifndef W3_H_
#define W3_H_

#ifndef __SYNTHESIS__
model_default_t w3[6];
#else
model_default_t w3[6] = {-0.0000000000, 0.0000000000, 0.3665738106, 0.5741938949, -0.6167674661, 0.6047283411};

#endif

#endif
