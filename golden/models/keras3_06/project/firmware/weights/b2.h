//Numpy array shape [3]
//Min -0.124957233667
//Max 0.425901770592
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
bias_default_t b2[3];
#else
bias_default_t b2[3] = {0.4193030, 0.4259018, -0.1249572};

#endif

#endif
