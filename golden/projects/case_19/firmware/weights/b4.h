//Numpy array shape [9]
//Min -1.243974138274
//Max 1.930989249375
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[9];
#else
fc3_bias_t b4[9] = {1.4783, -1.2440, -0.5554, 1.9310, 1.4038, 0.6962, 0.1801, -0.8911, -0.8116};

#endif

#endif
