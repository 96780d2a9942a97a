//Numpy array shape [8]
//Min -0.073979772627
//Max 0.406317412853
//Number of zeros 0

#ifndef B9_H_
#define B9_H_

#ifndef __SYNTHESIS__
qdense3_alpha_bias_t b9[8];
#else
qdense3_alpha_bias_t b9[8] = {0.0551401228, 0.2755961716, -0.0739797726, 0.1090631336, -0.0073474329, 0.3771965206, 0.0340359062, 0.4063174129};

#endif

#endif
