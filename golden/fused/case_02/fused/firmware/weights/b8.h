//Numpy array shape [8]
//Min -1.431352812233
//Max 0.610007825507
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
fc7_bias_t b8[8];
#else
fc7_bias_t b8[8] = {-1.431352812, 0.610007826, -0.007706697, 0.423215100, -0.766838597, -0.955227191, 0.256060756, 0.083856068};

#endif

#endif
