//Numpy array shape [8]
//Min -0.698950350285
//Max 0.927341759205
//Number of zeros 1

#ifndef B_F_2_H_
#define B_F_2_H_

#ifndef __SYNTHESIS__
model_default_t b_f_2[8];
#else
model_default_t b_f_2[8] = {0.6711384058, -0.4362443388, -0.5695636868, 0.0000000000, 0.6101096869, 0.9273417592, -0.6989503503, -0.0355752222};

#endif

#endif
