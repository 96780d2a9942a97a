//Numpy array shape [8]
//Min -1.957058615723
//Max 1.317448728760
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[8];
#else
fc1_bias_t b2[8] = {-0.99486148, -1.95705862, 0.21724955, 1.31744873, -0.25463247, -0.85054984, 0.13086846, -0.65729463};

#endif

#endif
