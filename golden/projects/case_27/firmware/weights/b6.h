//Numpy array shape [6]
//Min -0.639849081560
//Max 0.962949284593
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[6];
#else
fc5_bias_t b6[6] = {-0.56492, -0.16377, 0.45365, 0.96295, -0.63985, 0.01422};

#endif

#endif
