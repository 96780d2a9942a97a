//Numpy array shape [6]
//Min -0.780530691147
//Max 0.000000000000
//Number of zeros 3

#ifndef BR_B_2_H_
#define BR_B_2_H_

#ifndef __SYNTHESIS__
model_default_t br_b_2[6];
#else
model_default_t br_b_2[6] = {-0.7805306911, -0.5935168862, -0.0000000000, -0.3717322052, -0.0000000000, 0.0000000000};

#endif

#endif
