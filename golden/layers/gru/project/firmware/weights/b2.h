//Numpy array shape [12]
//Min -0.804568707943
//Max 0.481888920069
//Number of zeros 4

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
cell_bias_t b2[12];
#else
cell_bias_t b2[12] = {-0.76379, -0.00000, -0.00000, 0.19905, -0.47927, -0.47132, -0.00000, -0.80457, 0.48189, 0.30134, 0.21302, -0.00000};

#endif

#endif
