//Numpy array shape [8]
//Min -2.170366461217
//Max 0.549739277701
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[8];
#else
fc3_bias_t b4[8] = {-0.49360, -0.87902, 0.15738, -2.17037, -1.36087, 0.30604, 0.47087, 0.54974};

#endif

#endif
