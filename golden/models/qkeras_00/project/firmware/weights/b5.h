//Numpy array shape [5]
//Min -0.273437500000
//Max 0.867187500000
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
bias5_t b5[5];
#else
bias5_t b5[5] = {0.2812500, 0.8671875, -0.2031250, -0.2734375, 0.2734375};

#endif

#endif
