//Numpy array shape [12]
//Min -0.520583853796
//Max 2.581231192447
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[12];
#else
fc3_bias_t b4[12] = {2.5812312, 1.1954279, -0.4283226, -0.5205839, 1.1710705, -0.1365490, 0.0519615, -0.1450836, -0.5012715, 1.3553980, 0.5336889, 0.1764815};

#endif

#endif
