//Numpy array shape [3]
//Min -0.115981847048
//Max 0.096655800939
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
conv2d_4_bias_t b8[3];
#else
conv2d_4_bias_t b8[3] = {0.0966558009386, -0.1159818470478, 0.0396575964987};
#endif

#endif
