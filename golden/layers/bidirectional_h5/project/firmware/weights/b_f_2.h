//Numpy array shape [12]
//Min -0.780530691147
//Max 0.679369211197
//Number of zeros 3

#ifndef B_F_2_H_
#define B_F_2_H_

#ifndef __SYNTHESIS__
model_default_t b_f_2[12];
#else
model_default_t b_f_2[12] = {0.1730366498, 0.6793692112, 0.4529472291, -0.2699854672, -0.1032073796, -0.2646008730, -0.7805306911, -0.5935168862, -0.0000000000, -0.3717322052, -0.0000000000, 0.0000000000};

#endif

#endif
