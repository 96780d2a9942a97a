//Numpy array shape [6]
//Min -0.634830769079
//Max 0.448721122862
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[6];
#else
fc5_bias_t b6[6] = {-0.2490149411, 0.2666234781, 0.4487211229, 0.0016452825, -0.5436538006, -0.6348307691};

#endif

#endif
