//Numpy array shape [7]
//Min -0.551047503948
//Max 0.355872631073
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
Dense_bias_t b2[7];
#else
Dense_bias_t b2[7] = {-0.1900467128, -0.3117462099, 0.3558726311, -0.5510475039, 0.3403144479, -0.0826078281, 0.0858813077};

#endif

#endif
