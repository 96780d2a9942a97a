//Numpy array shape [1, 1, 2, 3]
//Min -0.251396864653
//Max 1.560588836670
//Number of zeros 0

#ifndef W11_H_
#define W11_H_

#ifndef __SYNTHESIS__
model_default_t w11[6];
#else
model_default_t w11[6] = {0.5161935687, 1.5605888367, -0.2513968647, -0.0335803851, 0.4226082563, 0.6350618005};

#endif

#endif
