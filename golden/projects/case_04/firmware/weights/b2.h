//Numpy array shape [11]
//Min -0.941279604608
//Max 0.764372666991
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[11];
#else
fc1_bias_t b2[11] = {-0.225576599, -0.570162993, -0.238830550, 0.496470249, 0.216006334, 0.764372667, 0.093280654, -0.829286848, -0.941279605, 0.029452834, 0.206114358};

#endif

#endif
