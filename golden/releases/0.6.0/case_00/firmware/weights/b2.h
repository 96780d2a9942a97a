//Numpy array shape [6]
//Min -0.428505331278
//Max 0.565884172916
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
dense_1_bias_t b2[6];
#else
dense_1_bias_t b2[6] = {0.565884, 0.149024, -0.061452, -0.428505, -0.312813, 0.000595};
#endif

#endif
