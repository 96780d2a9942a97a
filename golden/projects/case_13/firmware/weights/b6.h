//Numpy array shape [7]
//Min -1.765994798688
//Max 1.075123409718
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[7];
#else
fc5_bias_t b6[7] = {0.426315, 1.075123, -1.061708, -1.611505, -1.765995, 0.533258, -0.363304};

#endif

#endif
