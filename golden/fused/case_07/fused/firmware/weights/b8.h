//Numpy array shape [12]
//Min -1.273243912972
//Max 1.759648310688
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
fc7_bias_t b8[12];
#else
fc7_bias_t b8[12] = {1.1064837, 1.4933746, -1.2732439, -0.1951495, 0.9015405, 0.1626240, 1.1679286, 1.7596483, 0.5409773, 0.6753176, 1.0622205, 0.1966613};

#endif

#endif
