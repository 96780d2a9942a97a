//Numpy array shape [4]
//Min -0.528279304504
//Max 0.492888212204
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
norm2_bias_t b4[4];
#else
norm2_bias_t b4[4] = {0.4928882, 0.3281868, -0.5282793, -0.0032479};

#endif

#endif
