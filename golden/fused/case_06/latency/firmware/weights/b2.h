//Numpy array shape [11]
//Min -0.978415699320
//Max 1.018869226045
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[11];
#else
fc1_bias_t b2[11] = {0.463132889, -0.978415699, -0.921207895, -0.227717573, 0.688515182, -0.819301386, 0.608769973, -0.041827161, 0.550994444, 1.018869226, -0.320669362};

#endif

#endif
