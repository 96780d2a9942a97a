//Numpy array shape [4]
//Min -0.093750000000
//Max 0.187500000000
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
bias2_t b2[4];
#else
bias2_t b2[4] = {0.937500, 0.562500, 0.203125, 0.437500};

#endif

#endif
