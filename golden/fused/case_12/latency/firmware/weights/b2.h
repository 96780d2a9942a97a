//Numpy array shape [9]
//Min -0.754044414161
//Max 0.664444158508
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[9];
#else
fc1_bias_t b2[9] = {0.6644441585, 0.4025320552, -0.3313953286, 0.2928811909, 0.2889809250, -0.6377266493, -0.5017694318, 0.3010043398, -0.7540444142};

#endif

#endif
