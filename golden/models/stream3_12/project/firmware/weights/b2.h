//Numpy array shape [4]
//Min -0.153380185366
//Max 0.485041052103
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
Conv1D_default_t b2[4];
#else
Conv1D_default_t b2[4] = {-0.099212505, 0.381630063, 0.485041052, -0.153380185};

#endif

#endif
