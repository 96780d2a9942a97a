//Numpy array shape [7]
//Min -1.413216590881
//Max 1.459430217743
//Number of zeros 0

#ifndef S7_H_
#define S7_H_

#ifndef __SYNTHESIS__
norm4_scale_t s7[7];
#else
norm4_scale_t s7[7] = {1.278697252, -1.413216591, 1.248056293, 0.632843494, 1.459430218, 1.002047539, 1.097538710};

#endif

#endif
