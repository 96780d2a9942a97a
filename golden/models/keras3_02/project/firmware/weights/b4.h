//Numpy array shape [4]
//Min -0.098934657872
//Max 0.331227660179
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
Dense_default_t b4[4];
#else
Dense_default_t b4[4] = {-0.09893465787, 0.04015106708, 0.33122766018, 0.27998161316};

#endif

#endif
