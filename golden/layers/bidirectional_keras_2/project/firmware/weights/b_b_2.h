//Numpy array shape [6]
//Min -0.269985467196
//Max 0.679369211197
//Number of zeros 0

#ifndef B_B_2_H_
#define B_B_2_H_

#ifndef __SYNTHESIS__
model_default_t b_b_2[6];
#else
model_default_t b_b_2[6] = {0.1730366498, 0.6793692112, 0.4529472291, -0.2699854672, -0.1032073796, -0.2646008730};

#endif

#endif
