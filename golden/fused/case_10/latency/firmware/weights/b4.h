//Numpy array shape [8]
//Min -2.423553672567
//Max 3.596153995983
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[8];
#else
fc3_bias_t b4[8] = {1.2551508083, -0.2863645666, 3.5961539960, 0.2266271093, -1.3943724065, -0.8610395011, -2.4235536726, -0.8028786788};

#endif

#endif
