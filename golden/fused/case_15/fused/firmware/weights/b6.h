//Numpy array shape [4]
//Min -0.871666110392
//Max 0.120613084693
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[4];
#else
fc5_bias_t b6[4] = {-0.87166611, 0.12061308, -0.64278607, -0.18032116};

#endif

#endif
