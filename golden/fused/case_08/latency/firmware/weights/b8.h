//Numpy array shape [8]
//Min -0.947133773879
//Max 0.831673933663
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
fc7_bias_t b8[8];
#else
fc7_bias_t b8[8] = {0.2695188, 0.2864230, 0.1796129, -0.9471338, -0.3353584, -0.4695008, 0.8316739, -0.1760863};

#endif

#endif
