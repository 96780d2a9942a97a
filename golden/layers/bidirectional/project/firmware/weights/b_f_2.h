//Numpy array shape [12]
//Min -0.780530691147
//Max 0.679369211197
//Number of zeros 3

#ifndef B_F_2_H_
#define B_F_2_H_

#ifndef __SYNTHESIS__
model_default_t b_f_2[12];
#else
model_default_t b_f_2[12] = {0.173036650, 0.679369211, 0.452947229, -0.269985467, -0.103207380, -0.264600873, -0.780530691, -0.593516886, -0.000000000, -0.371732205, -0.000000000, 0.000000000};

#endif

#endif
