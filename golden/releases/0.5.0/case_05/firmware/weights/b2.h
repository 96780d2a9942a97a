//Numpy array shape [5]
//Min -0.238538414240
//Max 1.561361312866
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
batchno_1_bias_t b2[5];
#else
batchno_1_bias_t b2[5] = {0.85315228, 1.56136131, -0.23853841, 0.50003737, 0.04154295};
#endif

#endif
