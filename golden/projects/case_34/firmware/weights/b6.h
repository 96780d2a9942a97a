//Numpy array shape [5]
//Min -2.592399695698
//Max 1.689293215537
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[5];
#else
fc5_bias_t b6[5] = {0.198089, 1.689293, -2.592400, 0.129638, 0.195897};

#endif

#endif
