//Numpy array shape [4]
//Min -0.432487100363
//Max -0.115302927792
//Number of zeros 0

#ifndef B10_H_
#define B10_H_

#ifndef __SYNTHESIS__
dense_7_bias_t b10[4];
#else
dense_7_bias_t b10[4] = {-0.271695, -0.158785, -0.432487, -0.115303};
#endif

#endif
