//Numpy array shape [4]
//Min -0.334249651190
//Max 0.151699001529
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[4];
#else
fc5_bias_t b6[4] = {-0.334249651190, -0.253868033336, -0.284404110247, 0.151699001529};

#endif

#endif
