//Numpy array shape [7]
//Min -1.498470890648
//Max 1.395324747338
//Number of zeros 0

#ifndef B9_H_
#define B9_H_

#ifndef __SYNTHESIS__
fc8_bias_t b9[7];
#else
fc8_bias_t b9[7] = {0.18545, 1.39532, -0.73811, -0.69570, 0.30690, -1.49847, 0.94828};

#endif

#endif
