//Numpy array shape [9]
//Min -2.890583889013
//Max 1.279571404491
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[9];
#else
fc5_bias_t b6[9] = {-0.300768600, 1.279571404, -2.890583889, -0.852827239, -0.671516610, 0.572297717, -0.037612932, -1.165146973, 0.286994946};

#endif

#endif
