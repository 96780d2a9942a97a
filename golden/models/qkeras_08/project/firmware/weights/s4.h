//Numpy array shape [4]
//Min -1.182489275932
//Max 1.132757425308
//Number of zeros 0

#ifndef S4_H_
#define S4_H_

#ifndef __SYNTHESIS__
norm2_scale_t s4[4];
#else
norm2_scale_t s4[4] = {-1.1824893, -0.5702254, 1.1327574, 0.8832437};

#endif

#endif
