//Numpy array shape [6]
//Min -0.001376277285
//Max 0.004658600393
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[6];
#else
fc1_bias_t b2[6] = {-0.000002896532, 0.004658600393, 0.002424499647, -0.000034435517, 0.002483895154, -0.001376277285};

#endif

#endif
