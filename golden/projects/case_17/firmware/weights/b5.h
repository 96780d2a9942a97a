//Numpy array shape [8]
//Min -0.959458756280
//Max 0.732925585189
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
bias5_t b5[8];
#else
bias5_t b5[8] = {0, 0, 0, 0, 0, 0, 0, 0};

#endif

#endif
