//Numpy array shape [7]
//Min -0.286676686506
//Max 1.312026288438
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[7];
#else
fc3_bias_t b4[7] = {-0.2402007, 1.3120263, 0.9265737, 0.3657647, 0.0621270, 1.0149894, -0.2866767};

#endif

#endif
