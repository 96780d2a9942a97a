//Numpy array shape [7]
//Min -0.492625832558
//Max 0.088572956622
//Number of zeros 0

#ifndef B10_H_
#define B10_H_

#ifndef __SYNTHESIS__
dense7_bias_t b10[7];
#else
dense7_bias_t b10[7] = {0.0714504868, 0.0885729566, -0.1561502665, 0.0562375784, -0.4926258326, 0.0279051382, 0.0282832030};

#endif

#endif
