//Numpy array shape [2]
//Min -1.798811554909
//Max 0.641675293446
//Number of zeros 0

#ifndef S5_H_
#define S5_H_

#ifndef __SYNTHESIS__
norm3_scale_t s5[2];
#else
norm3_scale_t s5[2] = {-1.7988116, 0.6416753};

#endif

#endif
