//Numpy array shape [12]
//Min -2.042242740168
//Max 2.020884534759
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[12];
#else
fc3_bias_t b4[12] = {-0.9491464, -1.9689411, -0.1207792, 2.0208845, -2.0422427, -0.9168184, 1.5397194, 1.1515745, 1.1684369, -0.9820246, 1.2690138, 0.9883369};

#endif

#endif
