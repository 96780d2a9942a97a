//Numpy array shape [7]
//Min -655.707026852451
//Max 2475.881314051186
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[7];
#else
fc3_bias_t b4[7] = {-31, 2476, 274, 1975, 884, -656, -152};

#endif

#endif
