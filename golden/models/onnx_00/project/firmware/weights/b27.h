//Numpy array shape [7]
//Min -0.973715901375
//Max 1.107676386833
//Number of zeros 0

#ifndef B27_H_
#define B27_H_

#ifndef __SYNTHESIS__
model_default_t b27[7];
#else
model_default_t b27[7] = {-0.8828682899, 1.1076763868, -0.9737159014, 0.4392285049, 0.4872964025, -0.1312373728, -0.0133319050};

#endif

#endif
