//Numpy array shape [11]
//Min -1.106348826101
//Max 2.016033511356
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[11];
#else
fc3_bias_t b4[11] = {-0.56420, -0.83418, 2.01603, 0.14544, 0.60280, -1.10635, 0.82447, -1.04355, 0.99529, 2.00581, 0.47379};

#endif

#endif
