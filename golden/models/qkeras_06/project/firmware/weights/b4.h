//Numpy array shape [6]
//Min -1.027819275856
//Max 0.894726693630
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
qnorm2_bias_t b4[6];
#else
qnorm2_bias_t b4[6] = {0.42993059754, 0.89472669363, -0.60952359438, -0.15491247177, -0.80668324232, -1.02781927586};

#endif

#endif
