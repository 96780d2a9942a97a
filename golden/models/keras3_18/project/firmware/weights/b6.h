//Numpy array shape [8]
//Min -0.394286274910
//Max 0.359522104263
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
Dense_bias_t b6[8];
#else
Dense_bias_t b6[8] = {-0.07914, -0.00929, -0.39429, 0.25355, 0.33533, 0.25393, 0.03130, 0.35952};

#endif

#endif
