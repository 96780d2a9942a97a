//Numpy array shape [7]
//Min -0.715913891792
//Max 0.535624206066
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
dense2_bias_t b4[7];
#else
dense2_bias_t b4[7] = {0.535624206, 0.210924700, 0.496953577, -0.142744526, -0.022763738, -0.657932043, -0.715913892};

#endif

#endif
