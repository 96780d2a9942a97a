//Numpy array shape [8]
//Min -0.073979772627
//Max 0.406317412853
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
qdense3_bias_t b5[8];
#else
qdense3_bias_t b5[8] = {0.0000000000, 0.0000000000, 0.0000000000, 0.0000000000, 0.0000000000, 0.0000000000, 0.0000000000, 0.0000000000};

#endif

#endif
