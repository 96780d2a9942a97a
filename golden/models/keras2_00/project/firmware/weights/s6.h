//Numpy array shape [5]
//Min -1.438406944275
//Max 1.420015335083
//Number of zeros 0

#ifndef S6_H_
#define S6_H_

#ifndef __SYNTHESIS__
norm3_scale_t s6[5];
#else
norm3_scale_t s6[5] = {-1.438406944, 1.420015335, 0.690414488, 0.714095831, 0.403726101};

#endif

#endif
