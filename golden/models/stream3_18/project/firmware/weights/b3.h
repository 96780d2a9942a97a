//Numpy array shape [3]
//Min -0.168531835079
//Max 0.427326738834
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
model_default_t b3[3];
#else
model_default_t b3[3] = {-0.16853183508, 0.42732673883, -0.06152462587};

#endif

#endif
