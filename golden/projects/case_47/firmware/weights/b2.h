//Numpy array shape [5]
//Min 13.591562908867
//Max 115.552359481618
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[5];
#else
fc1_bias_t b2[5] = {88, 14, 22, 116, 51};

#endif

#endif
