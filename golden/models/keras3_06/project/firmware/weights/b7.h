//Numpy array shape [6]
//Min -0.211959451437
//Max 0.614503860474
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
Dense_default_t b7[6];
#else
Dense_default_t b7[6] = {0.111353375018, -0.033637605608, 0.466148525476, 0.463023453951, 0.614503860474, -0.211959451437};

#endif

#endif
