//Numpy array shape [6]
//Min -0.616767466068
//Max 0.574193894863
//Number of zeros 3

#ifndef B_F_2_H_
#define B_F_2_H_

#ifndef __SYNTHESIS__
model_default_t b_f_2[6];
#else
model_default_t b_f_2[6] = {-0.0000000000, 0.0000000000, 0.3665738106, 0.5741938949, -0.6167674661, 0.0000000000};

#endif

#endif
