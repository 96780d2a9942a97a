//Numpy array shape [4]
//Min -0.139027610421
//Max 0.494935363531
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
dense5_bias_t b6[4];
#else
dense5_bias_t b6[4] = {0.4949353635, 0.2176688761, -0.1390276104, 0.2123957872};

#endif

#endif
