//Numpy array shape [11]
//Min -1.949793598732
//Max 2.272832809064
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[11];
#else
fc3_bias_t b4[11] = {2, -0, -2, -2, 2, 2, 1, 0, 2, -1, -1};

#endif

#endif
