//Numpy array shape [3]
//Min -0.569563686848
//Max 0.610109686852
//Number of zeros 1

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
model_default_t b5[3];
#else
model_default_t b5[3] = {-0.5695636868, 0.0000000000, 0.6101096869};

#endif

#endif
