//Numpy array shape [5]
//Min 0.020610574633
//Max 0.498311460018
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
dense2_bias_t b4[5];
#else
dense2_bias_t b4[5] = {0.2145766765, 0.4641931951, 0.0206105746, 0.4983114600, 0.1985103190};

#endif

#endif
